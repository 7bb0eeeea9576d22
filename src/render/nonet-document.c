#include "config.h"

#include "render/nonet-document.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <pango/pangocairo.h>

#include "core/nonet-error.h"
#include "render/nonet-legend.h"
#include "render/nonet-lettering.h"
#include "render/nonet-painter.h"

#define PIXELS_PER_POINT (150.0 / 72)
/* Cairo's images end at 32,767 pixels. */
#define MAX_PNG_PAGES 18

#define FONT_FAMILY "Sans"
#define WHITE 0xffffff
#define BLACK 0x000000
#define GRAY 0x444444

/* Between texts on one line, in ems. */
#define SPACING 0.8
/* In ems too: what goes between a legend's paragraphs, and the height of its samples. */
#define PARAGRAPH_GAP 0.3
#define SAMPLE 1.15

/* To fit a legend, its text shrinks by steps while the board gives up part of its height. */
#define LEGEND_SHRINKING 0.92
#define MAX_SHRINKINGS 6
#define LEGEND_SHARE 0.25
#define MAX_LEGEND_SHARE 0.5

/* In points. */
#define PICTURE_BOARD 480.0
#define PICTURE_MARGIN 12.0
#define PICTURE_CAPTION 24.0
#define PICTURE_EM 14.0
#define UNLIMITED_HEIGHT 2000.0
#define SLACK 0.01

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
static const Style category_style = { 1, PANGO_WEIGHT_NORMAL, BLACK, PANGO_ALIGN_LEFT, 1.15 };
static const Style credit_style = { 0.85, PANGO_WEIGHT_NORMAL, GRAY, PANGO_ALIGN_RIGHT, 1.15 };
static const Style picture_style = { 1, PANGO_WEIGHT_NORMAL, BLACK, PANGO_ALIGN_CENTER, 1.4 };
static const Style rule_style = { 0.8, PANGO_WEIGHT_NORMAL, GRAY, PANGO_ALIGN_LEFT, 1.4 };
static const Style legend_style = { 0.85, PANGO_WEIGHT_NORMAL, BLACK, PANGO_ALIGN_LEFT, 0.9 };
static const Style name_style = { 0.8, PANGO_WEIGHT_NORMAL, GRAY, PANGO_ALIGN_LEFT, 0.9 };
static const Style page_number_style = { 0.8, PANGO_WEIGHT_NORMAL, GRAY, PANGO_ALIGN_RIGHT, 0.9 };

/* What one page is drawn with. */
typedef struct
{
  cairo_t *cr;
  PangoContext *context;
  NonetPainter *painter;
  double em;
} Sheet;

static Sheet
sheet_begin (cairo_t *cr, double em)
{
  return (Sheet){ cr, nonet_lettering_create_context (), nonet_painter_new (FONT_FAMILY), em };
}

static void
sheet_clear (Sheet *sheet)
{
  g_object_unref (sheet->context);
  nonet_painter_free (sheet->painter);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sheet, sheet_clear)

static PangoLayout *
lay_out (const Sheet *sheet, const Style *style, const cairo_rectangle_t *box, const char *text)
{
  PangoLayout *layout = pango_layout_new (sheet->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (FONT_FAMILY);
  double top = (style->baseline - style->size) * sheet->em;

  pango_font_description_set_weight (font, style->weight);
  pango_font_description_set_absolute_size (font, style->size * sheet->em * PANGO_SCALE);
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
write_text (const Sheet *sheet, const Style *style, cairo_rectangle_t box, const char *text)
{
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle extents;
  double used;

  if (box.width < sheet->em || box.height <= 0)
    return box;

  layout = lay_out (sheet, style, &box, text);

  /* Stacked accents can reach any distance from their line. */
  cairo_save (sheet->cr);
  cairo_rectangle (sheet->cr, box.x, box.y, box.width, box.height);
  cairo_clip (sheet->cr);
  cairo_move_to (sheet->cr, box.x,
                 box.y + style->baseline * sheet->em -
                     pango_units_to_double (pango_layout_get_baseline (layout)));
  nonet_color_set_source (style->color, sheet->cr);
  pango_cairo_show_layout (sheet->cr, layout);
  cairo_restore (sheet->cr);

  pango_layout_get_extents (layout, NULL, &extents);
  used = pango_units_to_double (extents.x + extents.width) + SPACING * sheet->em;

  return (cairo_rectangle_t){ box.x + used, box.y, box.width - used, box.height };
}

static char *
dup_credit (const NonetPuzzle *puzzle)
{
  return puzzle != NULL ? nonet_legend_dup_credit (puzzle) : NULL;
}

static void
take_top (cairo_rectangle_t *box, double height)
{
  box->y += height;
  box->height -= height;
}

/* Writes a paragraph at the top of @box, and takes its height off @box. */
static void
write_paragraph (const Sheet *sheet,
                 cairo_rectangle_t *box,
                 const char *text,
                 gboolean only_measure)
{
  cairo_rectangle_t unlimited = { box->x, box->y, box->width, UNLIMITED_HEIGHT };
  g_autoptr (PangoLayout) layout = lay_out (sheet, &legend_style, &unlimited, text);
  int height;

  if (!only_measure)
    write_text (sheet, &legend_style, *box, text);

  pango_layout_get_size (layout, NULL, &height);
  take_top (box, pango_units_to_double (height) + PARAGRAPH_GAP * sheet->em);
}

static void
paint_sample (const Sheet *sheet, const NonetConstraint *example, double x, double y)
{
  cairo_save (sheet->cr);
  cairo_translate (sheet->cr, x, y);
  nonet_painter_paint_sample (sheet->painter, sheet->cr, example, SAMPLE * sheet->em,
                              nonet_palette_get (NONET_THEME_INK));
  cairo_restore (sheet->cr);
}

/* Writes a line for each of @rules at the top of @box, and takes their height off it. */
static void
write_rules (const Sheet *sheet,
             cairo_rectangle_t *box,
             const NonetRules *rules,
             gboolean only_measure)
{
  g_autoptr (GArray) legend = nonet_legend_new (rules);
  double sample_width = (NONET_SAMPLE_ASPECT * SAMPLE + SPACING / 2) * sheet->em;

  for (guint i = 0; i < legend->len; i++)
    {
      const NonetLegendLine *line = &g_array_index (legend, NonetLegendLine, i);
      double indent = line->example != NULL ? sample_width : 0;
      cairo_rectangle_t rest = { box->x + indent, box->y, box->width - indent, box->height };

      if (line->example != NULL && !only_measure)
        paint_sample (sheet, line->example, box->x, box->y);

      write_paragraph (sheet, &rest, line->text, only_measure);
      take_top (box, rest.y - box->y);
    }
}

/* Returns the height that it needs. The setter's text comes last, as it may not fit. */
static double
write_legend (const Sheet *sheet,
              cairo_rectangle_t box,
              const NonetPuzzle *puzzle,
              gboolean only_measure)
{
  g_autofree char *text = nonet_legend_dup_text (puzzle);
  double top = box.y;

  write_rules (sheet, &box, puzzle->rules, only_measure);

  if (text != NULL)
    {
      take_top (&box, SPACING * sheet->em / 2);
      write_paragraph (sheet, &box, text, only_measure);
    }

  return box.y - top;
}

static double
measure_legend (const Sheet *sheet, double width, const NonetPuzzle *puzzle)
{
  return write_legend (sheet, (cairo_rectangle_t){ .width = width }, puzzle, TRUE);
}

static gboolean
rules_fit (const Sheet *sheet, double width, double height, const NonetRules *rules)
{
  cairo_rectangle_t box = { .width = width, .height = height };

  write_rules (sheet, &box, rules, TRUE);

  return box.height >= 0;
}

static void
write_caption (const Sheet *sheet,
               cairo_rectangle_t box,
               const NonetBookletEntry *entry,
               int number)
{
  g_autofree char *digits = g_strdup_printf ("%d", number);
  g_autofree char *category = nonet_category_dup_caption (entry->category);
  g_autofree char *credit = dup_credit (entry->puzzle);

  box = write_text (sheet, &number_style, box, digits);
  box = write_text (sheet, &category_style, box, category);
  if (credit != NULL)
    write_text (sheet, &credit_style, box, credit);
}

static void
paint_board (const Sheet *sheet,
             const cairo_rectangle_t *box,
             const NonetBookletEntry *entry,
             gboolean solved)
{
  NonetBoard solution = { 0 };
  NonetScene scene = {
    .puzzle = entry->puzzle,
    .board = solved ? &solution : &entry->board,
    .covered = entry->puzzle == NULL,
  };
  NonetGeometry geometry = nonet_painter_fit (&scene, box, 0);

  memcpy (solution.digits, entry->solution, NONET_CELLS);
  nonet_painter_paint (sheet->painter, sheet->cr, &scene, &geometry,
                       nonet_palette_get (NONET_THEME_INK));
}

static void
paint_with_legend (const Sheet *sheet, const NonetSlot *slot, const NonetBookletEntry *entry)
{
  cairo_rectangle_t board = slot->board;
  double top = board.y + board.height + SPACING * sheet->em;
  double spare = slot->bottom - top;
  double needed = measure_legend (sheet, board.width, entry->puzzle);
  Sheet small = *sheet;
  double taken;

  for (int i = 0; i < MAX_SHRINKINGS && needed - spare > board.height * LEGEND_SHARE; i++)
    {
      small.em *= LEGEND_SHRINKING;
      needed = measure_legend (&small, board.width, entry->puzzle);
    }

  taken = CLAMP (needed - spare, 0, board.height * MAX_LEGEND_SHARE);

  /* A setter's text can be cut short, but no rule may be missing. */
  while (!rules_fit (&small, board.width, spare + taken + SLACK, entry->puzzle->rules))
    small.em *= LEGEND_SHRINKING;

  board.height -= taken;
  paint_board (sheet, &board, entry, FALSE);
  write_legend (&small, (cairo_rectangle_t){ board.x, top - taken, board.width, spare + taken },
                entry->puzzle, FALSE);
}

static void
paint_slot (const Sheet *sheet,
            const NonetSlot *slot,
            const NonetBookletEntry *entry,
            gboolean solved)
{
  if (!solved && entry->puzzle != NULL && nonet_puzzle_has_own_rules (entry->puzzle))
    {
      paint_with_legend (sheet, slot, entry);
      return;
    }

  paint_board (sheet, &slot->board, entry, solved);
  if (!solved)
    write_text (sheet, &rule_style, slot->rule, nonet_mode_get_rule (entry->category.mode));
}

static void
write_footer (const Sheet *sheet, cairo_rectangle_t box, int index, int n_pages)
{
  g_autofree char *page_number = g_strdup_printf (_ ("Page %d of %d"), index + 1, n_pages);

  write_text (sheet, &page_number_style, write_text (sheet, &name_style, box, _ ("Nonet")),
              page_number);
}

void
nonet_document_paint_page (cairo_t *cr, const NonetBooklet *booklet, int index, NonetPageSize size)
{
  NonetBookletPage page = nonet_booklet_get_page (booklet, index);
  NonetPageLayout layout = nonet_page_layout_fit (size, booklet->per_page);
  g_auto (Sheet) sheet = sheet_begin (cr, layout.text_size);

  nonet_color_set_source (WHITE, cr);
  cairo_rectangle (cr, 0, 0, size.width, size.height);
  cairo_fill (cr);

  write_text (&sheet, &heading_style, layout.header,
              page.solutions ? _ ("Solutions") : booklet->heading);

  for (int i = 0; i < page.count; i++)
    {
      const NonetBookletEntry *entry =
          &g_array_index (booklet->entries, NonetBookletEntry, page.first + i);
      const NonetSlot *slot = &layout.slots[i];

      write_caption (&sheet, slot->caption, entry, page.first + i + 1);
      paint_slot (&sheet, slot, entry, page.solutions);
    }

  write_footer (&sheet, layout.footer, index, nonet_booklet_count_pages (booklet));
}

/* A picture is the board of one entry, and below it any title, author and legend. */
static NonetPageSize
measure_picture (const NonetPuzzle *puzzle)
{
  g_autofree char *credit = dup_credit (puzzle);
  g_auto (Sheet) sheet = sheet_begin (NULL, PICTURE_EM);
  double side = PICTURE_BOARD + 2 * PICTURE_MARGIN;
  double below = credit != NULL ? PICTURE_CAPTION : 0;

  if (nonet_puzzle_has_own_rules (puzzle))
    below += PICTURE_MARGIN + ceil (measure_legend (&sheet, PICTURE_BOARD, puzzle));

  return (NonetPageSize){ .width = side, .height = side + below };
}

static void
paint_picture (cairo_t *cr, const NonetBooklet *booklet, int index, NonetPageSize size)
{
  const NonetBookletEntry *entry = &g_array_index (booklet->entries, NonetBookletEntry, index);
  g_autofree char *credit = dup_credit (entry->puzzle);
  g_auto (Sheet) sheet = sheet_begin (cr, PICTURE_EM);
  cairo_rectangle_t box = { PICTURE_MARGIN, PICTURE_MARGIN, PICTURE_BOARD, PICTURE_BOARD };

  paint_board (&sheet, &box, entry, FALSE);

  box.y += PICTURE_BOARD;
  box.height = size.height - box.y;
  if (credit != NULL)
    write_text (&sheet, &picture_style, box, credit);

  box.y += PICTURE_MARGIN + (credit != NULL ? PICTURE_CAPTION : 0);
  box.height = size.height - box.y;
  if (nonet_puzzle_has_own_rules (entry->puzzle))
    write_legend (&sheet, box, entry->puzzle, FALSE);
}

typedef void (*PaintFunc) (cairo_t *cr, const NonetBooklet *booklet, int index, NonetPageSize size);

gboolean
nonet_document_format_from_path (const char *path, NonetDocumentFormat *format)
{
  static const char *const endings[] = {
    [NONET_DOCUMENT_PDF] = ".pdf",
    [NONET_DOCUMENT_SVG] = ".svg",
    [NONET_DOCUMENT_PNG] = ".png",
  };
  const char *ending = strrchr (path, '.');

  for (gsize i = 0; ending != NULL && i < G_N_ELEMENTS (endings); i++)
    if (g_ascii_strcasecmp (ending, endings[i]) == 0)
      {
        *format = i;
        return TRUE;
      }

  return FALSE;
}

static cairo_status_t
append (void *contents, const unsigned char *data, unsigned int length)
{
  g_string_append_len (contents, (const char *)data, length);

  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (const NonetBooklet *booklet,
                NonetPageSize size,
                NonetDocumentFormat format,
                GString *contents)
{
  double length = size.height * nonet_booklet_count_pages (booklet);
  cairo_surface_t *surface;

  if (format == NONET_DOCUMENT_PDF)
    {
      surface = cairo_pdf_surface_create_for_stream (append, contents, size.width, size.height);
      cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, booklet->heading);
    }
  else if (format == NONET_DOCUMENT_SVG)
    {
      surface = cairo_svg_surface_create_for_stream (append, contents, size.width, length);
      cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
    }
  else
    {
      surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                            (int)lround (size.width * PIXELS_PER_POINT),
                                            (int)lround (length * PIXELS_PER_POINT));
      cairo_surface_set_device_scale (surface, PIXELS_PER_POINT, PIXELS_PER_POINT);
    }

  return surface;
}

static cairo_status_t
render (const NonetBooklet *booklet,
        PaintFunc paint,
        NonetPageSize size,
        NonetDocumentFormat format,
        GString *contents)
{
  cairo_surface_t *surface = create_surface (booklet, size, format, contents);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  if (format != NONET_DOCUMENT_PDF)
    {
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
    }

  for (int i = 0; i < nonet_booklet_count_pages (booklet); i++)
    {
      paint (cr, booklet, i, size);
      if (format == NONET_DOCUMENT_PDF)
        cairo_show_page (cr);
      else
        cairo_translate (cr, 0, size.height);
    }

  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == NONET_DOCUMENT_PNG)
    status = cairo_surface_write_to_png_stream (surface, append, contents);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

static GBytes *
make_document (const NonetBooklet *booklet,
               PaintFunc paint,
               NonetPageSize size,
               NonetDocumentFormat format,
               GError **error)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  cairo_status_t status;

  if (format == NONET_DOCUMENT_PNG && nonet_booklet_count_pages (booklet) > MAX_PNG_PAGES)
    {
      g_set_error (error, NONET_ERROR, NONET_ERROR_TOO_LARGE,
                   _ ("A PNG file holds at most %d pages. Use PDF for more."), MAX_PNG_PAGES);
      return NULL;
    }

  status = render (booklet, paint, size, format, contents);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("The pages cannot be drawn: %s."),
                   cairo_status_to_string (status));
      return NULL;
    }

  return g_string_free_to_bytes (g_steal_pointer (&contents));
}

GBytes *
nonet_document_draw (const NonetBooklet *booklet,
                     NonetPaper paper,
                     NonetDocumentFormat format,
                     GError **error)
{
  return make_document (booklet, nonet_document_paint_page, nonet_paper_get_size (paper), format,
                        error);
}

GBytes *
nonet_document_draw_picture (NonetPuzzle *puzzle, NonetDocumentFormat format, GError **error)
{
  g_autoptr (NonetBooklet) booklet = nonet_booklet_new (NULL, 1, FALSE);

  nonet_booklet_add (booklet, puzzle, NULL, NULL);

  return make_document (booklet, paint_picture, measure_picture (puzzle), format, error);
}
