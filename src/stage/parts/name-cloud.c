#include "stage/parts/name-cloud.h"

#include <glib/gi18n.h>

#include "widgets/style.h"
#include "widgets/widget.h"

/* As many characters as stay readable, counting a chip's padding as a few more. */
#define MAX_CHARACTERS 600
#define PADDING_CHARACTERS 4

#define CHIP_HEIGHT 52
#define GAP 10
#define N_SCALES 20

struct _HuNameCloud
{
  GtkWidget parent_instance;

  GHashTable *chips; /* (owned): seat → GtkButton */
  GtkWidget *others; /* stands for the earlier players who have no chip */
};

G_DEFINE_FINAL_TYPE (HuNameCloud, hu_name_cloud, GTK_TYPE_WIDGET)

/* Returns the height of the rows, and with @place also allocates them. */
static float
flow (GtkWidget *widget, float scale, gboolean place)
{
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, 0, CHIP_HEIGHT * scale);

  for (GtkWidget *chip = gtk_widget_get_first_child (widget); chip != NULL;
       chip = gtk_widget_get_next_sibling (chip))
    {
      int width;

      if (!gtk_widget_should_layout (chip))
        continue;

      gtk_widget_measure (chip, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
      box.size.width = (float) width * scale;
      if (box.origin.x > 0 && box.origin.x + box.size.width > (float) gtk_widget_get_width (widget))
        box.origin = GRAPHENE_POINT_INIT (0, box.origin.y + box.size.height + GAP * scale);

      if (place)
        hu_widget_place (chip, &box, scale);
      box.origin.x += box.size.width + GAP * scale;
    }
  return box.origin.y + box.size.height;
}

static void
hu_name_cloud_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int step = N_SCALES;

  while (step > 1 && flow (widget, (float) step / N_SCALES, FALSE) > (float) height)
    step--;
  flow (widget, (float) step / N_SCALES, TRUE);
}

static void
hu_name_cloud_dispose (GObject *object)
{
  g_clear_pointer (&HU_NAME_CLOUD (object)->chips, g_hash_table_unref);
  hu_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (hu_name_cloud_parent_class)->dispose (object);
}

static void
hu_name_cloud_class_init (HuNameCloudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hu_name_cloud_dispose;
  widget_class->size_allocate = hu_name_cloud_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "names");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GHashTable *
new_chip_table (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) gtk_widget_unparent);
}

static void
hu_name_cloud_init (HuNameCloud *self)
{
  self->chips = new_chip_table ();
  self->others = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.players", "focus-on-click",
                               FALSE, "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->others, "others");
  gtk_widget_set_parent (self->others, GTK_WIDGET (self));
}

static void
set_label (GtkWidget *chip, const char *label)
{
  if (g_strcmp0 (gtk_button_get_label (GTK_BUTTON (chip)), label) != 0)
    gtk_button_set_label (GTK_BUTTON (chip), label);
}

static GtkWidget *
take_chip (HuNameCloud *self, guint seat, GtkWidget *next)
{
  gpointer chip;

  if (g_hash_table_steal_extended (self->chips, GUINT_TO_POINTER (seat), NULL, &chip))
    return chip;

  /* The players overlay is the way in by keyboard, without sixty stops for Tab. */
  chip = g_object_new (GTK_TYPE_BUTTON, "focusable", FALSE, NULL);
  gtk_actionable_set_action_target (chip, "u", seat);
  gtk_actionable_set_action_name (chip, "win.edit-player");
  gtk_widget_insert_before (chip, GTK_WIDGET (self), next);
  return chip;
}

void
hu_name_cloud_show (HuNameCloud *self, HuRoom *room)
{
  GHashTable *chips = new_chip_table ();
  guint n_players = hu_room_get_counts (room).players;
  GtkWidget *chip = self->others;
  g_autofree char *others = NULL;
  glong n_characters = 0;
  guint n_others;

  for (guint seat = hu_room_get_n_seats (room); seat-- > 0 && n_characters < MAX_CHARACTERS;)
    {
      HuPlayer player;

      if (!hu_room_get_player (room, seat, &player))
        continue;

      chip = take_chip (self, seat, chip);
      set_label (chip, player.name);
      hu_style_set_class (chip, "offline", !player.online);
      g_hash_table_insert (chips, GUINT_TO_POINTER (seat), chip);
      n_characters += g_utf8_strlen (player.name, -1) + PADDING_CHARACTERS;
    }

  g_hash_table_unref (self->chips);
  self->chips = chips;

  n_others = n_players - MIN (n_players, g_hash_table_size (chips));
  others = g_strdup_printf (ngettext ("and %'u more", "and %'u more", n_others), n_others);
  set_label (self->others, others);
  gtk_widget_set_visible (self->others, n_others > 0);
}
