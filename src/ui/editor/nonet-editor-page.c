#include "config.h"

#include "ui/editor/nonet-editor-page.h"

#include <glib/gi18n.h>

#include "render/nonet-legend.h"
#include "store/nonet-draft-file.h"
#include "ui/compat/nonet-compat.h"
#include "ui/compat/nonet-screen-reader.h"
#include "ui/editor/nonet-picture-view.h"
#include "ui/widgets/nonet-board-view.h"
#include "ui/widgets/nonet-focus.h"
#include "ui/widgets/nonet-keys.h"
#include "ui/widgets/nonet-pad.h"
#include "ui/widgets/nonet-spinner.h"
#include "ui/widgets/nonet-study-layout.h"
#include "ui/widgets/nonet-style.h"

/* Early on, two solutions differ nearly everywhere, and their digits would drown the givens. */
#define MAX_NOTED_CELLS 24
/* Yellow, the first of the player's colours. */
#define DOUBT_COLOR 1

struct _NonetEditorPage
{
  GtkWidget parent_instance;

  NonetBoardView *board;
  GtkWidget *panel;
  NonetPictureView *picture;
  GtkMenuButton *mode;
  GtkPopover *details;
  GtkCheckButton *has_regions;
  GtkCheckButton *has_diagonals;
  GtkCheckButton *has_cages;
  GtkWidget *tools;
  GtkToggleButton *givens_tool;
  GtkToggleButton *regions_tool;
  GtkToggleButton *cages_tool;
  GtkEditable *title;
  GtkEditable *author;
  GtkLabel *hint;
  NonetPad *pad;
  GtkSpinner *spinner;
  GtkWidget *verdict_icon;
  GtkLabel *verdict_label;
  GtkWidget *description_box;
  GtkLabel *description;

  const NonetServices *services;
  NonetEditor *editor;
  gboolean refreshing; /* the controls are following the draft, not the player */
  NonetVerdictKind last_verdict;
  gboolean picture_is_new; /* it has not been announced */

  /* The draft as the board shows it, and the puzzle and board that this borrows. */
  NonetScene scene;
  NonetPuzzle *givens;
  NonetBoard notes;
};

G_DEFINE_FINAL_TYPE (NonetEditorPage, nonet_editor_page, GTK_TYPE_WIDGET)

static GParamSpec *game_property;

static const NonetDraftState *
get_draft (NonetEditorPage *self)
{
  return nonet_editor_get_state (self->editor);
}

static NonetTool
get_tool (NonetEditorPage *self)
{
  return nonet_editor_get_tool (self->editor);
}

static void
focus_board (NonetEditorPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
show_modes (NonetEditorPage *self, const NonetSketch *sketch)
{
  gtk_menu_button_set_label (self->mode, nonet_mode_get_name (nonet_sketch_get_mode (sketch)));
  gtk_check_button_set_active (self->has_regions, sketch->modes[NONET_MODE_JIGSAW]);
  gtk_check_button_set_active (self->has_diagonals, sketch->modes[NONET_MODE_DIAGONAL]);
  gtk_check_button_set_active (self->has_cages, sketch->modes[NONET_MODE_KILLER]);
}

/* Only the tools that the draft has a use for are offered. */
static void
show_tools (NonetEditorPage *self, const NonetSketch *sketch)
{
  gboolean has_regions = sketch->modes[NONET_MODE_JIGSAW];
  gboolean has_cages = sketch->modes[NONET_MODE_KILLER];

  if (has_regions && gtk_toggle_button_get_active (self->regions_tool))
    nonet_editor_set_tool (self->editor, NONET_TOOL_REGIONS);
  else if (has_cages && gtk_toggle_button_get_active (self->cages_tool))
    nonet_editor_set_tool (self->editor, NONET_TOOL_CAGES);
  else
    {
      nonet_editor_set_tool (self->editor, NONET_TOOL_GIVENS);
      gtk_toggle_button_set_active (self->givens_tool, TRUE);
    }

  gtk_widget_set_visible (self->tools, has_regions || has_cages);
  gtk_widget_set_visible (GTK_WIDGET (self->regions_tool), has_regions);
  gtk_widget_set_visible (GTK_WIDGET (self->cages_tool), has_cages);
  nonet_pad_show_zero (self->pad, get_tool (self) == NONET_TOOL_CAGES ? "0" : _ ("Blank"));
}

static char *
dup_hint (NonetEditorPage *self)
{
  int n_doubtful = nonet_cells_count (get_draft (self)->sketch.doubtful);

  if (get_tool (self) == NONET_TOOL_REGIONS)
    return g_strdup (_ ("Drag over a region, or type its number."));

  if (get_tool (self) == NONET_TOOL_CAGES)
    return g_strdup (_ ("Select a cage, then type its sum, or 0 for none."));

  if (n_doubtful > 0)
    return g_strdup_printf (
        ngettext ("Check the %d doubtful cell.", "Check the %d doubtful cells.", n_doubtful),
        n_doubtful);

  return g_strdup (get_draft (self)->picture != NULL
                       ? _ ("Compare the digits with the picture.")
                       : _ ("Type row by row, with 0 or Space for a blank."));
}

static void
show_hint (NonetEditorPage *self)
{
  g_autofree char *hint = dup_hint (self);

  gtk_label_set_text (self->hint, hint);
}

static void
show_text (GtkEditable *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (entry), text))
    gtk_editable_set_text (entry, text);
}

/* The board does not show every fixed rule, so those are listed above the setter's text. */
static void
show_description (NonetEditorPage *self, const NonetDraftState *draft)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (draft->sketch.origin != NULL)
    {
      g_autoptr (NonetRules) rules = nonet_sketch_make_base_rules (&draft->sketch);
      g_autoptr (GArray) legend = nonet_legend_new (rules);

      /* The first line is about the regions, which these rules leave out. */
      for (guint i = 1; i < legend->len; i++)
        g_string_append_printf (text, "• %s\n", g_array_index (legend, NonetLegendLine, i).text);
    }

  if (draft->description != NULL)
    g_string_append (text, draft->description);

  gtk_widget_set_visible (self->description_box, text->len > 0);
  gtk_label_set_text (self->description, g_strchomp (text->str));
}

/* With fewer givens than any puzzle of the mode has, the differences only jump about. */
static gboolean
has_enough_givens (const NonetSketch *sketch)
{
  static const int fewest[NONET_MODE_VARIANT + 1] = {
    [NONET_MODE_CLASSIC] = 17,
    [NONET_MODE_DIAGONAL] = 12,
    [NONET_MODE_JIGSAW] = 8,
  };
  int count = 0;

  for (int cell = 0; cell < NONET_CELLS; cell++)
    count += sketch->givens[cell] != 0;

  return count >= fewest[nonet_sketch_get_mode (sketch)];
}

static void
add_differences (NonetEditorPage *self, const NonetVerdict *verdict)
{
  self->scene.lit = verdict->differing;

  if (nonet_cells_count (verdict->differing) <= MAX_NOTED_CELLS)
    NONET_FOREACH_CELL (cell, verdict->differing)
      self->notes.notes[cell] = nonet_digits_of (verdict->solutions[0][cell]) |
                                nonet_digits_of (verdict->solutions[1][cell]);
}

static void
show_board (NonetEditorPage *self, const NonetVerdict *verdict)
{
  const NonetSketch *sketch = &get_draft (self)->sketch;
  g_autoptr (NonetRules) rules = nonet_sketch_make_base_rules (sketch);

  g_clear_pointer (&self->givens, nonet_puzzle_unref);
  self->givens = nonet_puzzle_new_with_texts (rules, sketch->givens, NONET_LEVEL_NONE,
                                              &(NonetPuzzleTexts){ .shading = &sketch->shading });
  nonet_board_init (&self->notes, self->givens);
  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~self->givens->given_cells)
    self->notes.digits[cell] = sketch->position.entries[cell];

  self->scene =
      (NonetScene){ self->givens, &self->notes, .wrong = nonet_sketch_find_faults (sketch) };
  if (verdict != NULL)
    self->scene.wrong |= verdict->suspects;

  NONET_FOREACH_CELL (cell, sketch->doubtful)
    self->notes.colors[cell] = DOUBT_COLOR;

  /* The verdict names regions by number. */
  if (get_tool (self) == NONET_TOOL_REGIONS)
    for (int cell = 0; cell < NONET_CELLS; cell++)
      self->notes.corners[cell] = nonet_digits_of (sketch->regions[cell]);
  else if (verdict != NULL && has_enough_givens (sketch))
    add_differences (self, verdict);

  nonet_board_view_refresh (self->board);
}

static void
fill_scene (gpointer owner, NonetScene *scene)
{
  NonetEditorPage *self = owner;

  *scene = self->scene;
  scene->sketch = &get_draft (self)->sketch;
  nonet_board_view_show_selection (self->board, scene);
}

static gboolean
end_stroke (gpointer owner, int start)
{
  nonet_editor_end_stroke (NONET_EDITOR_PAGE (owner)->editor, start);

  return FALSE;
}

static void
on_spinning_changed (NonetEditorPage *self)
{
  if (gtk_spinner_get_spinning (self->spinner))
    gtk_label_set_text (self->verdict_label, _ ("Checking…"));
}

static void
on_selection_changed (NonetEditorPage *self, NonetSelection *selection)
{
  nonet_picture_view_set_cursor (self->picture, nonet_selection_get_cursor (selection));
}

/* What a picture has left to the player comes before the verdict. */
static const char *
get_verdict_text (NonetEditorPage *self, const NonetVerdict *verdict)
{
  const NonetSketch *sketch = &get_draft (self)->sketch;

  if (get_draft (self)->picture == NULL)
    return verdict->text;

  if (sketch->modes[NONET_MODE_JIGSAW] && nonet_grid_find (sketch->regions, 0) == NONET_ALL_CELLS)
    return _ ("The regions in the picture were not read. Enter them to play.");

  if (sketch->modes[NONET_MODE_KILLER] && sketch->n_cages == 0)
    return _ ("The cages in the picture were not read. Enter them to play.");

  return verdict->text;
}

/* The first verdict on a picture comes with the hint, which tells of the doubtful cells. */
static void
announce_verdict (NonetEditorPage *self, const char *text)
{
  g_autofree char *news =
      g_strjoin (" ", text, self->picture_is_new ? gtk_label_get_text (self->hint) : NULL, NULL);

  nonet_compat_announce (GTK_WIDGET (self), news);
  self->picture_is_new = FALSE;
}

/* Where several solutions differ changes with each given, and would talk over the typing. */
static gboolean
is_news (NonetEditorPage *self, const NonetVerdict *verdict, const char *text)
{
  return self->picture_is_new || verdict->kind != self->last_verdict ||
         (verdict->kind != NONET_VERDICT_SEVERAL && verdict->kind != NONET_VERDICT_BLANK &&
          !g_str_equal (gtk_label_get_text (self->verdict_label), text));
}

static void
show_verdict (NonetEditorPage *self, const NonetVerdict *verdict)
{
  gboolean good = verdict->kind == NONET_VERDICT_ONE;
  gboolean bad = verdict->kind == NONET_VERDICT_CLASH || verdict->kind == NONET_VERDICT_NO_SOLUTION;
  const char *icon = bad ? "dialog-warning-symbolic" : "dialog-information-symbolic";
  const char *text = get_verdict_text (self, verdict);

  if (is_news (self, verdict, text) && gtk_widget_get_mapped (GTK_WIDGET (self)))
    announce_verdict (self, text);

  self->last_verdict = verdict->kind;
  gtk_label_set_text (self->verdict_label, text);
  gtk_image_set_from_icon_name (GTK_IMAGE (self->verdict_icon),
                                good ? "object-select-symbolic" : icon);
  nonet_style_set_class (self->verdict_icon, "success", good);
  nonet_style_set_class (self->verdict_icon, "error", bad);
}

static void
refresh (NonetEditorPage *self)
{
  const NonetVerdict *verdict = nonet_editor_get_verdict (self->editor);
  gboolean playable = verdict != NULL && verdict->kind == NONET_VERDICT_ONE;
  GtkWidget *widget = GTK_WIDGET (self);

  self->refreshing = TRUE;
  nonet_picture_view_set_pixels (self->picture, get_draft (self)->picture);
  show_modes (self, &get_draft (self)->sketch);
  show_text (self->title, get_draft (self)->title);
  show_text (self->author, get_draft (self)->author);
  show_description (self, get_draft (self));
  show_tools (self, &get_draft (self)->sketch);
  show_hint (self);
  self->refreshing = FALSE;

  gtk_widget_action_set_enabled (widget, "win.undo", nonet_editor_can_undo (self->editor));
  gtk_widget_action_set_enabled (widget, "win.redo", nonet_editor_can_redo (self->editor));
  gtk_widget_action_set_enabled (widget, "draft.play", playable);
  gtk_widget_action_set_enabled (widget, "app.print", playable);
  g_object_notify_by_pspec (G_OBJECT (self), game_property);

  show_board (self, verdict);
  nonet_spinner_set_waiting (self->spinner, verdict == NULL);
  if (verdict != NULL)
    show_verdict (self, verdict);
}

static void
on_rule_toggled (NonetEditorPage *self, GtkCheckButton *check)
{
  NonetSketch sketch;

  if (self->refreshing)
    return;

  sketch = get_draft (self)->sketch;
  sketch.modes[NONET_MODE_JIGSAW] = gtk_check_button_get_active (self->has_regions);
  sketch.modes[NONET_MODE_DIAGONAL] = gtk_check_button_get_active (self->has_diagonals);
  sketch.modes[NONET_MODE_KILLER] = gtk_check_button_get_active (self->has_cages);
  nonet_editor_set_sketch (self->editor, &sketch, FALSE);

  /* Regions and cages are the natural start. */
  if (check != self->has_diagonals && gtk_check_button_get_active (check))
    gtk_toggle_button_set_active (
        check == self->has_regions ? self->regions_tool : self->cages_tool, TRUE);
}

static void
on_tool_toggled (NonetEditorPage *self, GtkToggleButton *tool)
{
  if (!self->refreshing && gtk_toggle_button_get_active (tool))
    refresh (self);
}

static void
on_text_changed (NonetEditorPage *self)
{
  if (!self->refreshing)
    nonet_editor_set_texts (self->editor, gtk_editable_get_text (self->title),
                            gtk_editable_get_text (self->author));
}

static void
on_title_entered (NonetEditorPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->author));
}

static void
on_author_entered (NonetEditorPage *self)
{
  gtk_popover_popdown (self->details);
}

static void
type_digit (NonetEditorPage *self, int digit)
{
  nonet_editor_type (self->editor, digit);
  focus_board (self);
}

static gboolean
on_key_pressed (NonetEditorPage *self,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                GtkEventController *keys)
{
  int digit = nonet_keys_get_digit (gtk_event_controller_get_current_event (keys));
  gboolean on_board = gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL;
  gunichar character = gdk_keyval_to_unicode (keyval);

  if (digit >= 0)
    type_digit (self, digit);
  else if ((character == '.' || (character == ' ' && on_board)) &&
           get_tool (self) != NONET_TOOL_CAGES)
    type_digit (self, 0);
  else if (keyval == GDK_KEY_BackSpace)
    nonet_editor_backspace (self->editor);
  else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    return on_board && gtk_widget_activate_action (GTK_WIDGET (self), "draft.play", NULL);
  else
    return FALSE;

  return TRUE;
}

static void
on_type (GtkWidget *page, const char *name, GVariant *digit)
{
  nonet_editor_type (NONET_EDITOR_PAGE (page)->editor, g_variant_get_int32 (digit));
}

static void
on_select_all (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetSelection *selection = nonet_editor_get_selection (NONET_EDITOR_PAGE (page)->editor);

  nonet_selection_set (selection, nonet_selection_get_cursor (selection), NONET_ALL_CELLS);
}

static void
on_erase (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_editor_erase (NONET_EDITOR_PAGE (page)->editor);
}

static void
on_undo (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_editor_undo (NONET_EDITOR_PAGE (page)->editor);
}

static void
on_redo (GtkWidget *page, const char *name, GVariant *parameter)
{
  nonet_editor_redo (NONET_EDITOR_PAGE (page)->editor);
}

static void
on_clear (GtkWidget *page, const char *name, GVariant *parameter)
{
  NonetEditorPage *self = NONET_EDITOR_PAGE (page);

  nonet_editor_clear (self->editor);
  nonet_selection_set (nonet_editor_get_selection (self->editor), 0, 0);
}

static void
on_play (GtkWidget *page, const char *name, GVariant *parameter)
{
  g_autoptr (NonetPuzzle) puzzle = nonet_editor_dup_puzzle (NONET_EDITOR_PAGE (page)->editor);

  gtk_widget_activate_action (page, "win.show-page", "s", "play");
  nonet_session_open_puzzle (NONET_EDITOR_PAGE (page)->services->session, puzzle);
}

/* The page has this action only to turn it off, for the window would print other puzzles. */
static void
on_print (GtkWidget *page, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (gtk_widget_get_parent (page), name, NULL);
}

static void
nonet_editor_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  NonetEditor *editor = NONET_EDITOR_PAGE (object)->editor;
  const NonetVerdict *verdict = nonet_editor_get_verdict (editor);
  g_autoptr (NonetPuzzle) puzzle = NULL;

  if (verdict == NULL || verdict->kind != NONET_VERDICT_ONE)
    return;

  puzzle = nonet_editor_dup_puzzle (editor);
  g_value_take_object (value,
                       nonet_game_new (nonet_game_state_new (puzzle, verdict->solutions[0])));
}

static void
nonet_editor_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nonet_editor_page_parent_class)->map (widget);
  focus_board (NONET_EDITOR_PAGE (widget));
}

static void
nonet_editor_page_dispose (GObject *object)
{
  NonetEditorPage *self = NONET_EDITOR_PAGE (object);

  self->refreshing = TRUE;
  gtk_widget_dispose_template (GTK_WIDGET (self), NONET_TYPE_EDITOR_PAGE);
  g_clear_object (&self->editor);
  g_clear_pointer (&self->givens, nonet_puzzle_unref);

  G_OBJECT_CLASS (nonet_editor_page_parent_class)->dispose (object);
}

static void
nonet_editor_page_class_init (NonetEditorPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nonet_editor_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = nonet_editor_page_get_property;
  widget_class->map = nonet_editor_page_map;

  game_property = g_param_spec_object ("game", NULL, NULL, NONET_TYPE_GAME,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, game_property);

  /* Within the page these hide the game's actions of the same names, and so take their keys. */
  gtk_widget_class_install_action (widget_class, "win.digit", "i", on_type);
  gtk_widget_class_install_action (widget_class, "win.select-all", NULL, on_select_all);
  gtk_widget_class_install_action (widget_class, "win.erase", NULL, on_erase);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "app.print", NULL, on_print);

  gtk_widget_class_install_action (widget_class, "draft.clear", NULL, on_clear);
  gtk_widget_class_install_action (widget_class, "draft.play", NULL, on_play);

  g_type_ensure (NONET_TYPE_BOARD_VIEW);
  g_type_ensure (NONET_TYPE_PAD);
  g_type_ensure (NONET_TYPE_PICTURE_VIEW);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, NONET_TYPE_STUDY_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/nonet/Nonet/editor/nonet-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, board);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, panel);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, picture);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, mode);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, details);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, has_regions);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, has_diagonals);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, has_cages);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, tools);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, givens_tool);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, regions_tool);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, cages_tool);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, title);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, author);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, hint);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, pad);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, description_box);
  gtk_widget_class_bind_template_child (widget_class, NonetEditorPage, description);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);
  gtk_widget_class_bind_template_callback (widget_class, nonet_focus_take_back);
  gtk_widget_class_bind_template_callback (widget_class, on_spinning_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_tool_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_title_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_author_entered);
}

static void
nonet_editor_page_init (NonetEditorPage *self)
{
  static const NonetBoardDelegate delegate = { fill_scene, end_stroke };
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  self->editor = nonet_editor_new ();
  nonet_board_view_set_selection (self->board, nonet_editor_get_selection (self->editor));
  nonet_board_view_set_delegate (self->board, &delegate, self);
  refresh (self);

  /* The controller that is added last sees a key first. */
  gtk_widget_add_controller (GTK_WIDGET (self), nonet_keys_controller_new ());
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_object (nonet_editor_get_selection (self->editor), "changed",
                           G_CALLBACK (on_selection_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "judged", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
}

GtkWidget *
nonet_editor_page_new (const NonetServices *services)
{
  NonetEditorPage *self = g_object_new (NONET_TYPE_EDITOR_PAGE, NULL);

  self->services = services;
  nonet_draft_file_attach (nonet_session_get_folder (services->session), self->editor);

  return GTK_WIDGET (self);
}

/* Starts at the first cell that needs a look. */
static void
begin_checking (NonetEditorPage *self, GtkToggleButton *tool)
{
  const NonetSketch *sketch = &get_draft (self)->sketch;
  NonetCells cells = sketch->doubtful != 0 ? sketch->doubtful : nonet_sketch_find_faults (sketch);

  gtk_toggle_button_set_active (tool, TRUE);
  nonet_selection_set (nonet_editor_get_selection (self->editor),
                       tool == self->givens_tool ? MAX (nonet_cells_first (cells), 0) : 0, 0);
  focus_board (self);
}

void
nonet_editor_page_load (NonetEditorPage *self, NonetPuzzle *puzzle)
{
  g_return_if_fail (NONET_IS_EDITOR_PAGE (self));

  nonet_editor_load (self->editor, puzzle);
  begin_checking (self, self->givens_tool);
}

void
nonet_editor_page_load_picture (NonetEditorPage *self, const NonetPicture *picture)
{
  g_return_if_fail (NONET_IS_EDITOR_PAGE (self));

  self->picture_is_new = TRUE;
  nonet_editor_load_picture (self->editor, picture);

  if ((picture->signs & NONET_PICTURE_REGIONS) != 0)
    begin_checking (self, self->regions_tool);
  else if ((picture->signs & NONET_PICTURE_CAGES) != 0)
    begin_checking (self, self->cages_tool);
  else
    begin_checking (self, self->givens_tool);
}
