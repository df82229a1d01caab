#include "manual/markdown.h"

enum
{
  ESCAPED = 1,
  CODE = 3,
  BOLD,
  ITALIC,
  LINK_TEXT,
  LINK_TARGET,
};

static const char span_pattern[] = "\\\\([[:punct:]])"
                                   "|(`+) ?(.+?) ?\\2"
                                   "|\\*\\*(\\S.*?)\\*\\*"
                                   "|\\*([^*\\s](?:[^*]*[^*\\s])?)\\*"
                                   "|\\[([^][]+)\\]\\(([^)\\s]+)\\)";

static void
append_text (GString *markup, const char *text, gssize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, length);

  g_string_append (markup, escaped);
}

static void append_spans (GString *markup, const GRegex *regex, const char *text);

static void
append_span (GString *markup, const GMatchInfo *match)
{
  /* The last group that took part tells which kind matched. */
  int group = g_match_info_get_match_count (match) - 1;
  g_autofree char *last = g_match_info_fetch (match, group);

  if (group == ESCAPED)
    append_text (markup, last, -1);
  else if (group == CODE)
    {
      g_autofree char *code = g_markup_printf_escaped ("<tt>%s</tt>", last);
      g_string_append (markup, code);
    }
  else if (group == LINK_TARGET)
    {
      g_autofree char *start = g_markup_printf_escaped ("<a href=\"%s\">", last);
      g_autofree char *text = g_match_info_fetch (match, LINK_TEXT);
      g_string_append (markup, start);
      append_spans (markup, g_match_info_get_regex (match), text);
      g_string_append (markup, "</a>");
    }
  else
    {
      g_string_append (markup, group == BOLD ? "<b>" : "<i>");
      append_spans (markup, g_match_info_get_regex (match), last);
      g_string_append (markup, group == BOLD ? "</b>" : "</i>");
    }
}

static void
append_spans (GString *markup, const GRegex *regex, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  int done = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      int start, end;

      g_match_info_fetch_pos (match, 0, &start, &end);
      append_text (markup, text + done, start - done);
      append_span (markup, match);
      done = end;
    }
  append_text (markup, text + done, -1);
}

char *
trz_markdown_inline (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (span_pattern, 0, 0, NULL);
  GString *markup = g_string_new (NULL);

  append_spans (markup, regex, text);
  return g_string_free (markup, FALSE);
}
