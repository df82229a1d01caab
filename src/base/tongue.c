#include "base/tongue.h"

#include "base/i18n.h"

#include <string.h>

/* The words that begin a compiled gettext catalogue. */
enum
{
  MAGIC,
  REVISION,
  N_MESSAGES,
  ORIGINALS,
  TRANSLATIONS,
  N_HEADER_WORDS
};

static _Thread_local TrzTongue entered;

TrzTongueScope
trz_tongue_enter (TrzTongue tongue)
{
  TrzTongueScope scope = { entered };

  entered = tongue;
  return scope;
}

void
trz_tongue_leave (TrzTongueScope *scope)
{
  entered = scope->outer;
}

TrzTongue
trz_tongue_entered (void)
{
  return entered;
}

TrzTongue
trz_tongue_spoken (void)
{
  /* Translators: the code of your language */
  return g_str_equal (C_ ("language code", "en"), "ru") ? TRZ_TONGUE_RUSSIAN : TRZ_TONGUE_ENGLISH;
}

gboolean
trz_tongue_parse (const char *code, TrzTongue *tongue)
{
  g_autofree char *language = g_ascii_strdown (code, (gssize) strcspn (code, "_-."));

  *tongue = g_str_equal (language, "ru") ? TRZ_TONGUE_RUSSIAN : TRZ_TONGUE_ENGLISH;
  return g_str_equal (language, "ru") || g_str_equal (language, "en");
}

/* gettext serves one language to a process, and only under an installed locale, so the catalogue
 * is read here. Its strings stay for good. */
static gpointer
read_russian (gpointer unused)
{
  static const guint32 NATIVE_MAGIC = 0x950412de;
  static char *file;
  GHashTable *messages = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *path =
      g_build_filename (trz_i18n_folder (), "ru", "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
  gsize size = 0;

  g_file_get_contents (path, &file, &size, NULL);

  const guint32 *words = (const guint32 *) file;
  if (size < N_HEADER_WORDS * sizeof *words || words[MAGIC] != NATIVE_MAGIC)
    return messages;

  /* Each table holds a length and an offset for every string. */
  const guint32 *originals = words + words[ORIGINALS] / sizeof *words;
  const guint32 *translations = words + words[TRANSLATIONS] / sizeof *words;
  for (guint32 i = 0; i < words[N_MESSAGES]; i++)
    g_hash_table_insert (messages, file + originals[2 * i + 1], file + translations[2 * i + 1]);
  return messages;
}

static const char *
look_up (const char *key)
{
  static GOnce russian = G_ONCE_INIT;

  if (entered != TRZ_TONGUE_RUSSIAN)
    return NULL;
  return g_hash_table_lookup (g_once (&russian, read_russian, NULL), key);
}

const char *
trz_translate_in_context (const char *key, const char *message)
{
  const char *found =
      entered == TRZ_TONGUE_USER ? g_dgettext (GETTEXT_PACKAGE, key) : look_up (key);

  return found && found != key ? found : message;
}

const char *
trz_translate (const char *message)
{
  return trz_translate_in_context (message, message);
}

static guint
russian_plural_form (gulong count)
{
  gulong last = count % 100 / 10 == 1 ? 0 : count % 10;

  if (last == 1)
    return 0;
  return last >= 2 && last <= 4 ? 1 : 2;
}

const char *
trz_translate_plural (const char *one, const char *many, gulong count)
{
  if (entered == TRZ_TONGUE_USER)
    return g_dngettext (GETTEXT_PACKAGE, one, many, count);

  const char *form = look_up (one);
  if (!form)
    return count == 1 ? one : many;

  for (guint i = russian_plural_form (count); i > 0; i--)
    form += strlen (form) + 1;
  return form;
}
