#include "room/robots.h"

#include <glib/gi18n.h>

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "base/random.h"
#include "room/room-private.h"

#define N_ROBOTS 5
#define LEAST_THOUGHT_MS 1000
#define MOST_THOUGHT_MS 6000

typedef struct
{
  HuRoom *room;
  HuClient *client; /* (owned) */
  double skill;     /* the chance that it knows an answer */
  guint thinking_id;
} Robot;

static void
ignore_message (gpointer robot, const char *text)
{
}

static void
ignore_drop (gpointer robot, HuDropReason reason)
{
}

static void
add_indexes (GString *out, guint n_options, guint length)
{
  guint positions[HU_MAX_ITEMS];

  hu_random_permute (g_random_int (), 0, positions, n_options);
  hu_json_begin_array (out, NULL);
  for (guint i = 0; n_options > 0 && i < length; i++)
    hu_json_add_int (out, NULL, positions[i % n_options]);
  hu_json_end_array (out);
}

/* A guess of every shape that a value can have. The kind picks the one that fits. */
static void
add_guesses (GString *out, const HuQuestion *question)
{
  const char *const words[] = { _ ("interesting"), _ ("tricky"), _ ("fun"), _ ("no idea") };
  g_autofree char *number = g_strdup_printf ("%d", g_random_int_range (0, 20));

  hu_json_add_int (out, NULL, g_random_int_range (0, MAX ((int) question->n_options, 1)));
  hu_json_add_boolean (out, NULL, g_random_boolean ());
  add_indexes (out, question->n_options, 1);
  add_indexes (out, question->n_options,
               question->prompts != NULL ? g_strv_length (question->prompts) : question->n_options);
  hu_json_add_string (out, NULL, words[g_random_int_range (0, G_N_ELEMENTS (words))]);
  hu_json_add_string (out, NULL, number);
}

/* The right value is the key itself, its first item, or the key typed out. */
static void
add_key (GPtrArray *values, const HuHostView *view)
{
  g_autoptr (GString) out = g_string_new ("{");
  g_autoptr (JsonNode) solution = NULL;
  JsonNode *key;

  view->question->kind->write_solution (view->question, &view->order, out);
  hu_json_end_object (out);
  solution = hu_json_read (out->str, out->len, HU_MAX_MESSAGE_DEPTH, NULL);
  key = hu_json_find (json_node_get_object (solution), "correct");

  g_ptr_array_add (values, json_node_ref (key));
  if (JSON_NODE_HOLDS_ARRAY (key))
    g_ptr_array_add (values, json_array_dup_element (json_node_get_array (key), 0));
  else
    {
      g_autofree char *typed = hu_json_write (key);

      g_ptr_array_add (values, json_node_init_string (json_node_alloc (), typed));
    }
}

static GPtrArray *
list_values (const Robot *self, const HuHostView *view)
{
  GPtrArray *values = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (GString) out = g_string_new ("[");
  g_autoptr (JsonNode) guesses = NULL;

  if (hu_question_is_graded (view->question) && g_random_double () < self->skill)
    add_key (values, view);

  add_guesses (out, view->question);
  hu_json_end_array (out);
  guesses = hu_json_read (out->str, out->len, HU_MAX_MESSAGE_DEPTH, NULL);
  for (guint i = 0; i < json_array_get_length (json_node_get_array (guesses)); i++)
    g_ptr_array_add (values, json_array_dup_element (json_node_get_array (guesses), i));
  return values;
}

static void
answer (gpointer data)
{
  Robot *self = data;
  const HuHostView *view = hu_room_get_view (self->room);
  g_autoptr (GPtrArray) values = list_values (self, view);

  self->thinking_id = 0;
  for (guint i = 0; self->client->room != NULL && i < values->len; i++)
    {
      g_autoptr (JsonNode) fitting =
        view->question->kind->parse_answer (view->question, &view->order, values->pdata[i]);

      if (fitting != NULL)
        {
          hu_room_answer (self->room, self->client, view->round, view->round, values->pdata[i]);
          return;
        }
    }
}

static void
on_view_changed (Robot *self)
{
  const HuHostView *view = hu_room_get_view (self->room);
  gint64 most_ms =
    view->remaining_ms == HU_UNTIMED ? MOST_THOUGHT_MS : MIN (view->remaining_ms, MOST_THOUGHT_MS);

  g_clear_handle_id (&self->thinking_id, g_source_remove);
  if (view->phase == HU_PHASE_ANSWERING && !view->paused)
    self->thinking_id = g_timeout_add_once (
      (guint) g_random_double_range ((double) MIN (LEAST_THOUGHT_MS, most_ms), (double) most_ms),
      answer, self);
}

static void
on_closed (Robot *self)
{
  g_signal_handlers_disconnect_by_data (self->room, self);
  g_clear_handle_id (&self->thinking_id, g_source_remove);
  hu_client_free (self->client);
  g_free (self);
}

void
hu_robots_join (HuRooms *rooms, HuRoom *room)
{
  static const HuTransport transport = { ignore_message, ignore_drop };

  for (guint i = 1; i <= N_ROBOTS; i++)
    {
      /* No phone can take the seat, since theirs are hashes. */
      g_autofree char *token = g_strdup_printf ("robot %u", i);
      g_autofree char *name = g_strdup_printf (_ ("Robot %u"), i);
      Robot *self = g_new (Robot, 1);

      *self =
        (Robot){ room, hu_client_new (rooms, "", &transport, self), (double) i / (N_ROBOTS + 1) };
      hu_room_join (room, self->client, &(HuJoin){ token, name });
      g_signal_connect_swapped (room, "view-changed", G_CALLBACK (on_view_changed), self);
      g_signal_connect_swapped (room, "closed", G_CALLBACK (on_closed), self);
    }
}
