#include "config.h"

#include "render/nonet-page-painter.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

#include "render/nonet-lettering.h"
#include "render/nonet-page-layout.h"
#include "render/nonet-painter.h"

#define FONT_FAMILY "Sans"
#define WHITE 0xffffff
#define BLACK 0x000000
#define GREY 0x444444

/* Between texts on one line, in ems. */
#define SPACING 0.8

/* In points. */
#define PICTURE_BOARD 480.0
#define PICTURE_MARGIN 12.0
#define PICTURE_CAPTION 24.0
#define PICTURE_EM 14.0

typedef struct
{
  double size; /* in ems */
  PangoWeight weight;
  NonetColor color;
  PangoAlignment alignment;
  double baseline; /* of the first line, in ems from the top of the box */
} Style;

static const Style heading_style = { 1.5, PANGO_WEIGHT_BOLD, BLACK, PANGO_ALIGN_LEFT, 1.5 };
static const Style number_style = { 1.1, PANGO_WEIGHT_BOLD, BLACK, PANGO_ALIGN_LEFT, 1.15 };
static const Style kind_style = { 1, PANGO_WEIGHT_NORMAL, BLACK, PANGO_ALIGN_LEFT, 1.15 };
static const Style credit_style = { 0.85, PANGO_WEIGHT_NORMAL, GREY, PANGO_ALIGN_RIGHT, 1.15 };
static const Style picture_style = { 1, PANGO_WEIGHT_NORMAL, BLACK, PANGO_ALIGN_CENTER, 1.4 };
static const Style rule_style = { 0.8, PANGO_WEIGHT_NORMAL, GREY, PANGO_ALIGN_LEFT, 1.4 };
static const Style name_style = { 0.8, PANGO_WEIGHT_NORMAL, GREY, PANGO_ALIGN_LEFT, 0.9 };
static const Style folio_style = { 0.8, PANGO_WEIGHT_NORMAL, GREY, PANGO_ALIGN_RIGHT, 0.9 };

typedef struct
{
  cairo_t *cr;
  PangoContext *context;
  NonetPainter *painter;
  double em;
} Pen;

static PangoLayout *
lay_out (const Pen *pen, const Style *style, const cairo_rectangle_t *box, const char *text)
{
  PangoLayout *layout = pango_layout_new (pen->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT_FAMILY);
  double top = (style->baseline - style->size) * pen->em;

  pango_font_description_set_weight (font, style->weight);
  pango_font_description_set_absolute_size (font, style->size * pen->em * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (box->width));
  pango_layout_set_height (layout, pango_units_from_double (box->height - top));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, style->alignment);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

/* Writes as much of @text as fits in @box, and returns what is free to the right of it. */
static cairo_rectangle_t
write_text (const Pen *pen, const Style *style, cairo_rectangle_t box, const char *text)
{
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle extents;
  double used;

  if (box.width < pen->em || box.height <= 0)
    return box;

  layout = lay_out (pen, style, &box, text);

  /* Stacked accents can reach any distance from their line. */
  cairo_save (pen->cr);
  cairo_rectangle (pen->cr, box.x, box.y, box.width, box.height);
  cairo_clip (pen->cr);
  cairo_move_to (pen->cr, box.x,
                 box.y + style->baseline * pen->em -
                     pango_units_to_double (pango_layout_get_baseline (layout)));
  nonet_color_set_source (style->color, pen->cr);
  pango_cairo_show_layout (pen->cr, layout);
  cairo_restore (pen->cr);

  pango_layout_get_extents (layout, NULL, &extents);
  used = pango_units_to_double (extents.x + extents.width) + SPACING * pen->em;

  return (cairo_rectangle_t){ box.x + used, box.y, box.width - used, box.height };
}

/* The title and the author on one line, or NULL if there is neither. */
static char *
dup_credit (const NonetPuzzle *puzzle)
{
  g_autofree char *credit = NULL;

  if (puzzle == NULL || (puzzle->title == NULL && puzzle->author == NULL))
    return NULL;

  if (puzzle->title != NULL && puzzle->author != NULL)
    /* Translators: the title of a puzzle, then its author. */
    credit = g_strdup_printf (_ ("%s by %s"), puzzle->title, puzzle->author);
  else
    credit = g_strdup (puzzle->title != NULL ? puzzle->title : puzzle->author);

  for (char *c = credit; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';

  return g_steal_pointer (&credit);
}

static void
write_caption (const Pen *pen, cairo_rectangle_t box, const NonetEntry *entry, int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);
  g_autofree char *kind = nonet_kind_dup_caption (entry->kind);
  g_autofree char *credit = dup_credit (entry->puzzle);

  box = write_text (pen, &number_style, box, digits);
  box = write_text (pen, &kind_style, box, kind);
  if (credit != NULL)
    write_text (pen, &credit_style, box, credit);
}

static void
paint_board (const Pen *pen, const cairo_rectangle_t *box, const NonetEntry *entry, gboolean solved)
{
  NonetGeometry geometry = nonet_geometry_fit (box, 0);
  NonetBoard solution = { 0 };
  NonetScene scene = {
    .puzzle = entry->puzzle,
    .board = solved ? &solution : &entry->board,
    .covered = entry->puzzle == NULL,
  };

  memcpy (solution.digits, entry->solution, NONET_CELLS);
  nonet_painter_paint (pen->painter, pen->cr, &scene, &geometry,
                       nonet_palette_get (NONET_THEME_INK));
}

static void
write_footer (const Pen *pen, cairo_rectangle_t box, int index, int n_pages)
{
  g_autofree char *folio = g_strdup_printf (_ ("Page %d of %d"), index + 1, n_pages);

  write_text (pen, &folio_style, write_text (pen, &name_style, box, _ ("Nonet")), folio);
}

void
nonet_page_painter_paint (cairo_t *cr, const NonetBooklet *booklet, int index, NonetPageSize size)
{
  NonetPage page = nonet_booklet_get_page (booklet, index);
  NonetPageLayout layout = nonet_page_layout_fit (size, booklet->per_page);
  PangoContext *context = nonet_lettering_create_context ();
  g_autoptr (NonetPainter) painter = nonet_painter_new (FONT_FAMILY);
  const Pen pen = { cr, context, painter, layout.text_size };

  nonet_color_set_source (WHITE, cr);
  cairo_rectangle (cr, 0, 0, size.width, size.height);
  cairo_fill (cr);

  write_text (&pen, &heading_style, layout.header,
              page.solutions ? _ ("Solutions") : booklet->heading);

  for (int i = 0; i < page.count; i++)
    {
      const NonetEntry *entry = &g_array_index (booklet->entries, NonetEntry, page.first + i);
      const NonetSlot *slot = &layout.slots[i];

      write_caption (&pen, slot->caption, entry, page.first + i + 1);
      paint_board (&pen, &slot->board, entry, page.solutions);
      if (!page.solutions)
        write_text (&pen, &rule_style, slot->rule, nonet_mode_get_rule (entry->kind.mode));
    }

  write_footer (&pen, layout.footer, index, nonet_booklet_count_pages (booklet));
  g_object_unref (context);
}

NonetPageSize
nonet_page_painter_measure_picture (const NonetPuzzle *puzzle)
{
  g_autofree char *credit = dup_credit (puzzle);
  double side = PICTURE_BOARD + 2 * PICTURE_MARGIN;

  return (NonetPageSize){ .width = side, .height = side + (credit != NULL ? PICTURE_CAPTION : 0) };
}

void
nonet_page_painter_paint_picture (cairo_t *cr,
                                  const NonetBooklet *booklet,
                                  int index,
                                  NonetPageSize size)
{
  const NonetEntry *entry = &g_array_index (booklet->entries, NonetEntry, index);
  g_autofree char *credit = dup_credit (entry->puzzle);
  PangoContext *context = nonet_lettering_create_context ();
  g_autoptr (NonetPainter) painter = nonet_painter_new (FONT_FAMILY);
  const Pen pen = { cr, context, painter, PICTURE_EM };
  cairo_rectangle_t box = { PICTURE_MARGIN, PICTURE_MARGIN, PICTURE_BOARD, PICTURE_BOARD };

  paint_board (&pen, &box, entry, FALSE);

  box.y += PICTURE_BOARD;
  box.height = size.height - box.y;
  if (credit != NULL)
    write_text (&pen, &picture_style, box, credit);

  g_object_unref (context);
}
