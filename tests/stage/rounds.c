#include "rounds.h"

#include "quiz/quiz-file.h"

#define PICK(choices, player) (choices)[(player) % G_N_ELEMENTS (choices)]

static char *
pick_one (const HuHostView *view, guint player)
{
  return g_strdup_printf ("%u", player * player % 7 % view->question->n_options);
}

static char *
pick_truth (const HuHostView *view, guint player)
{
  return g_strdup (player % 3 == 0 ? "false" : "true");
}

static char *
pick_several (const HuHostView *view, guint player)
{
  return g_strdup_printf ("[0, %u]", player % 4 == 0 ? 1 : 3);
}

/* Most get it right, and the rest swap two neighbours. */
static char *
arrange (const HuHostView *view, guint player)
{
  const HuQuestion *question = view->question;
  guint n = question->prompts != NULL ? g_strv_length (question->prompts) : question->n_options;
  guint swapped = player % 3 == 0 ? player % (n - 1) : n;
  GString *json = g_string_new (NULL);

  for (guint i = 0; i < n; i++)
    g_string_append_printf (json, "%c%u", i == 0 ? '[' : ',',
                            hu_order_find (&view->order, i + (i == swapped) - (i == swapped + 1)));
  return g_string_free (g_string_append_c (json, ']'), FALSE);
}

static char *
type_name (const HuHostView *view, guint player)
{
  static const char *const texts[] = { "braille", "Morse", "Braille", "`Brail`",
                                       "Morse",   "برايل", "Braille" };

  return g_strdup_printf ("\"%s\"", PICK (texts, player));
}

static char *
type_year (const HuHostView *view, guint player)
{
  static const char *const years[] = { "1903", "1900", "1903", "1912", "1e30",
                                       "1905", "1890", "1903", "19",   "1920" };

  return g_strdup_printf ("\"%s\"", PICK (years, player));
}

static char *
type_decimal (const HuHostView *view, guint player)
{
  return g_strdup_printf ("\"-0.000%u\"", 12340 + player % 17);
}

static char *
type_idea (const HuHostView *view, guint player)
{
  static const char *const ideas[] = {
    "teleporter", "time machine", "teleporter", "robot chef",   "jetpack",   "teleporter",
    "آلة الزمن",  "time machine", "飞行汽车",   "<b>&amp;",     "jetpack",   "teleporter",
    "clean fuel", "hoverboard",   "a cure",     "time machine", "dry socks",
  };

  return g_strdup_printf ("\"%s\"", PICK (ideas, player));
}

static char *
type_most (const HuHostView *view, guint player)
{
  g_autofree char *word = g_strnfill (HU_MAX_TYPED_CHARACTERS - 4, 'W');

  for (guint i = 9; player % 2 == 0 && i < strlen (word) - 1; i += 10)
    word[i] = ' ';
  return g_strdup_printf ("\"%03u %s\"", player, word);
}

static char *
type_unique (const HuHostView *view, guint player)
{
  static const char *const texts[] = { "a machine that does all the homework", "מכונת זמן",
                                       "jetpack", "flying cars" };

  return g_strdup_printf ("\"%s %u\"", PICK (texts, player), player < 8 ? 0 : player);
}

const Round ordinary_rounds[] = {
  { "slide", "'kind': 'slide', 'text': 'Bright ideas\\nA short history of inventions'" },
  { "second-slide", "'kind': 'slide', 'text': 'A loop:\\n```c\\nwhile (on)\\n\\tglow ();\\n```'" },
  { "choice",
    "'kind': 'choice', 'correct': [0], 'explanation': '`range(3)` stops before 3.',"
    "'text': 'What does this print?\\n```python\\nfor i in range(3):\\n    pass\\nprint(i)\\n```',"
    "'options': ['`2`', '`3`', 'A `NameError`', '`\\n0\\n  1\\n`']",
    pick_one },
  { "boolean", "'kind': 'boolean', 'text': 'Tins came before openers.', 'correct': true",
    pick_truth },
  { "multi",
    "'kind': 'multi', 'text': 'Which were invented before 1900?', 'correct': [0, 3],"
    "'options': ['Telephone', 'Transistor', 'Laser', 'Bicycle']",
    pick_several },
  { "poll",
    "'kind': 'poll', 'text': 'Which would you miss most?',"
    "'options': ['Light', 'The fridge', 'The internet', 'Hot water']",
    pick_one },
  { "text",
    "'kind': 'text', 'text': 'Which alphabet is read by touch?', 'correct': ['Braille'],"
    "'explanation': 'Its inventor was 15.'",
    type_name },
  { "number",
    "'kind': 'number', 'text': 'When did the Wrights first fly?', 'correct': 1903,"
    "'tolerance': 5, 'explanation': 'The flight lasted 12 seconds.'",
    type_year },
  { "order",
    "'kind': 'order', 'text': 'Oldest first',"
    "'options': ['Wheel', 'Printing press', 'Locomotive', 'Television']",
    arrange },
  { "match",
    "'kind': 'match', 'text': 'What does each measure?', 'decoys': ['Brightness'], 'pairs': ["
    "['Barometer', 'Air pressure'], ['Anemometer', 'Wind speed'], ['Hygrometer', 'Humidity']]",
    arrange },
  { "cloud", "'kind': 'cloud', 'text': 'What should someone invent next?'", type_idea },
  { 0 },
};

const Round extreme_rounds[] = {
  { "slide", "'kind': 'slide', 'text': '@ @ @ @ @ @ @ @'" },
  { "multi",
    "'kind': 'multi', 'text': '@ @', 'explanation': '@ @', 'correct': [0, 3],"
    "'options': ['@', '@', '@', '@', '@', '@', '@', '@']",
    pick_several },
  { "text", "'kind': 'text', 'text': '@ @', 'explanation': '@ @', 'correct': ['@', '@', '@', '@']",
    type_most },
  { "number",
    "'kind': 'number', 'text': '@ @', 'explanation': '@ @', 'correct': -0.00012345,"
    "'tolerance': 2e-8",
    type_decimal },
  { "order",
    "'kind': 'order', 'text': '@ @', 'explanation': '@ @',"
    "'options': ['@', '@', '@', '@', '@', '@', '@', '@', '@', '@', '@', 'العجلة قبل المطبعة']",
    arrange },
  { "match",
    "'kind': 'match', 'text': '@ @', 'explanation': '@ @', 'pairs': [['@', '@'], ['@', '@'],"
    "['@', '@'], ['@', '@'], ['@', '@'], ['@', '@'], ['@', '@'], ['@', '@'], ['@', '@'],"
    "['@', '@'], ['@', '@'], ['مقياس الضغط', 'ضغط الهواء']]",
    arrange },
  { "cloud", "'kind': 'cloud', 'text': '@ @'", type_unique },
  { 0 },
};

HuQuiz *
rounds_new_quiz (const Round *rounds)
{
  g_autoptr (GString) json = g_string_new ("{\"questions\": [");
  g_autoptr (GError) error = NULL;
  HuQuiz *quiz;

  for (const Round *round = rounds; round->name != NULL; round++)
    {
      g_string_append (json, round == rounds ? "{\"seconds\": 300," : ",{\"seconds\": 300,");
      for (const char *at = round->question; *at != '\0'; at++)
        if (*at == '@')
          g_string_append_printf (json,
                                  "Photosynthesis turns light, water and air into sugar and "
                                  "oxygen inside chloroplast number %d.",
                                  (int) (at - round->question));
        else
          g_string_append_c (json, *at == '\'' ? '"' : *at);
      g_string_append_c (json, '}');
    }
  g_string_append (json, "]}");

  quiz = hu_quiz_file_read (json->str, json->len, "Inventions", &error);
  g_assert_no_error (error);
  return quiz;
}

HuAttachment *
rounds_new_picture (int width, int height)
{
  g_autoptr (GdkPixbuf) pixels = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  HuAttachment *picture = g_new0 (HuAttachment, 1);
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixels, 0xe0b070ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixels, &data, &size, "png", NULL, NULL));
  picture->full = g_bytes_new_take (data, size);
  picture->small = g_bytes_ref (picture->full);
  picture->id = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, picture->full);
  picture->alt = g_strdup ("A tree");
  return picture;
}

void
round_send_answers (const Round *round, Classroom *class, guint n_players)
{
  for (guint i = 0; i < n_players; i++)
    {
      g_autofree char *value = round->answer (classroom_get_view (class), i);

      classroom_answer (class, i, value);
    }
}

void
round_answer (const Round *round, Classroom *class)
{
  round_send_answers (round, class, class->players->len);
  if (class->players->len > 0)
    WAIT_UNTIL (classroom_get_view (class)->phase == HU_PHASE_RESULT);
  classroom_skip_to (class, HU_PHASE_RESULT);
  wait_for_frame (class->window);
}
