#include "manual/markdown.h"

#define FENCE "^\\s*```"
#define HEADING "^(#+) +(.*)"
#define ITEM "^( *)([-*]|\\d+\\.) +(.*)"
#define TABLE_ROW "^\\s*\\|(.*?)\\|?\\s*$"
#define TABLE_RULE "^[\\s|:]*-[-\\s|:]*$"
#define PICTURE "^\\s*!\\[(.*)\\]\\((.+)\\)\\s*$"
#define BLANK "^\\s*(<!--.*-->)?\\s*$"

typedef struct
{
  char **line; /* the next one */
  GPtrArray *blocks;
} Parser;

static void
block_free (TrzBlock *block)
{
  g_free (block->text);
  g_free (block->detail);
  g_clear_pointer (&block->rows, g_ptr_array_unref);
  g_free (block);
}

static void
add (Parser *parser, TrzBlock block)
{
  g_ptr_array_add (parser->blocks, g_memdup2 (&block, sizeof block));
}

static gboolean
sees (const Parser *parser, const char *pattern)
{
  return *parser->line && g_regex_match_simple (pattern, *parser->line, 0, 0);
}

/* Takes the line, which matches; item n is then what group n caught. */
static GStrv
take (Parser *parser, const char *pattern)
{
  return g_regex_split_simple (pattern, *parser->line++, 0, 0);
}

/* `start`, and the lines that continue it. */
static char *
take_text (Parser *parser, const char *start)
{
  g_autoptr (GString) text = g_string_new (start);

  while (*parser->line
         && !sees (parser, FENCE "|" HEADING "|" ITEM "|" TABLE_ROW "|" PICTURE "|" BLANK))
    g_string_append_printf (text, " %s", g_strstrip (*parser->line++));
  return trz_markdown_inline (g_strstrip (text->str));
}

static char *
anchor_of (const char *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = heading; *at; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      if (character == ' ' || character == '-')
        g_string_append_c (anchor, '-');
      else if (g_unichar_isalnum (character) || character == '_')
        g_string_append_unichar (anchor, g_unichar_tolower (character));
    }
  return g_string_free (anchor, FALSE);
}

static void
read_heading (Parser *parser)
{
  g_auto (GStrv) parts = take (parser, HEADING);

  add (parser, (TrzBlock){ TRZ_BLOCK_HEADING, strlen (parts[1]), trz_markdown_inline (parts[2]),
                           anchor_of (parts[2]) });
}

static void
read_item (Parser *parser)
{
  g_auto (GStrv) parts = take (parser, ITEM);

  add (parser, (TrzBlock){ TRZ_BLOCK_ITEM, strlen (parts[1]) / 2, take_text (parser, parts[3]),
                           g_strdup (g_ascii_isdigit (*parts[2]) ? parts[2] : "•") });
}

static void
read_picture (Parser *parser)
{
  g_auto (GStrv) parts = take (parser, PICTURE);

  add (parser,
       (TrzBlock){ TRZ_BLOCK_PICTURE, 0, trz_markdown_inline (parts[1]), g_strdup (parts[2]) });
}

static void
read_code (Parser *parser)
{
  g_autoptr (GString) code = g_string_new (NULL);
  gsize indent = strspn (*parser->line++, " ");

  for (; *parser->line && !sees (parser, FENCE); parser->line++)
    g_string_append_printf (code, "%s\n",
                            *parser->line + MIN (indent, strspn (*parser->line, " ")));
  if (*parser->line)
    parser->line++;
  add (parser, (TrzBlock){ TRZ_BLOCK_CODE, 0, g_markup_escape_text (g_strchomp (code->str), -1) });
}

static GStrv
take_cells (Parser *parser)
{
  g_auto (GStrv) parts = take (parser, TABLE_ROW);
  GStrv cells = g_regex_split_simple ("(?<!\\\\)\\|", parts[1], 0, 0);

  for (char **cell = cells; *cell; cell++)
    {
      g_autoptr (GString) text = g_string_new (g_strstrip (*cell));

      g_string_replace (text, "\\|", "|", 0);
      g_free (*cell);
      *cell = trz_markdown_inline (text->str);
    }
  return cells;
}

static void
read_table (Parser *parser)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_ptr_array_add (rows, take_cells (parser));
  if (sees (parser, TABLE_RULE))
    parser->line++;
  while (sees (parser, TABLE_ROW))
    g_ptr_array_add (rows, take_cells (parser));
  add (parser, (TrzBlock){ TRZ_BLOCK_TABLE, .rows = rows });
}

GPtrArray *
trz_markdown_parse (const char *text)
{
  g_auto (GStrv) lines = g_regex_split_simple ("\r?\n", text, 0, 0);
  Parser parser = { lines, g_ptr_array_new_with_free_func ((GDestroyNotify) block_free) };

  while (*parser.line)
    if (sees (&parser, BLANK))
      parser.line++;
    else if (sees (&parser, FENCE))
      read_code (&parser);
    else if (sees (&parser, HEADING))
      read_heading (&parser);
    else if (sees (&parser, ITEM))
      read_item (&parser);
    else if (sees (&parser, TABLE_ROW))
      read_table (&parser);
    else if (sees (&parser, PICTURE))
      read_picture (&parser);
    else
      add (&parser, (TrzBlock){ TRZ_BLOCK_PARAGRAPH, 0, take_text (&parser, "") });
  return parser.blocks;
}
