#include "config.h"

#include "render/nonet-painter.h"

#include "render/nonet-clue-painter.h"
#include "render/nonet-digit-painter.h"
#include "render/nonet-marks-painter.h"
#include "render/nonet-shade.h"
#include "render/nonet-shapes.h"

/* How far a thumbnail's lines fade into the cell. They cannot be thinner than a pixel, and at full
 * strength would drown the borders.
 */
#define THUMBNAIL_FADE 0.6

/* Shares of the pitch. */
#define DASH 0.07
#define GAP 0.05
#define SUM_CLEARANCE 0.035

struct _NonetPainter
{
  NonetLettering *fonts[NONET_N_FONTS];
};

static PangoWeight
get_weight (NonetFont font)
{
  if (font == NONET_FONT_ENTRY)
    return PANGO_WEIGHT_NORMAL;

  return font == NONET_FONT_NOTE ? PANGO_WEIGHT_MEDIUM : PANGO_WEIGHT_BOLD;
}

NonetPainter *
nonet_painter_new (const char *font_family)
{
  NonetPainter *self = g_new0 (NonetPainter, 1);

  for (NonetFont font = 0; font < NONET_N_FONTS; font++)
    self->fonts[font] =
        nonet_lettering_new (font_family != NULL ? font_family : "Sans", get_weight (font));

  return self;
}

void
nonet_painter_free (NonetPainter *self)
{
  for (NonetFont font = 0; font < NONET_N_FONTS; font++)
    nonet_lettering_free (self->fonts[font]);

  g_free (self);
}

static void
fill_cells (const NonetPainting *painting, NonetCells cells, NonetColor color)
{
  nonet_color_set_source (color, painting->cr);
  nonet_outline_add_path (painting->cr, cells, painting->geometry, painting->geometry->line / 2, 0);
  cairo_fill (painting->cr);
}

static void
paint_backgrounds (NonetPainting *painting)
{
  NonetShade shades[NONET_CELLS];

  nonet_shade_find_all (painting->scene, shades);

  for (int cell = 0; cell < NONET_CELLS; cell++)
    {
      painting->backgrounds[cell] = nonet_shade_get_background (&shades[cell], painting->palette);
      fill_cells (painting, nonet_cells_of (cell), painting->backgrounds[cell]);
    }
}

static void
set_line_color (const NonetPainting *painting, NonetColor color)
{
  double fade = nonet_geometry_is_thumbnail (painting->geometry) ? THUMBNAIL_FADE : 0;

  nonet_color_set_source (nonet_color_mix (color, painting->palette->cell, fade), painting->cr);
}

static void
paint_lines (const NonetPainting *painting)
{
  const NonetGeometry *geometry = painting->geometry;
  double length = NONET_SIDE * geometry->pitch - geometry->line;

  for (int i = 1; i < NONET_SIDE; i++)
    {
      double offset = i * geometry->pitch - geometry->line;

      cairo_rectangle (painting->cr, geometry->x + offset, geometry->y, geometry->line, length);
      cairo_rectangle (painting->cr, geometry->x, geometry->y + offset, length, geometry->line);
    }

  set_line_color (painting, painting->palette->line);
  cairo_fill (painting->cr);
}

/* Strokes the edges of @regions as one path, so that a shared edge is no heavier than another. */
static void
paint_borders (const NonetPainting *painting, const NonetCells *regions, int n_regions)
{
  const NonetGeometry *geometry = painting->geometry;
  /* Half a pixel, where the border overhangs its line unevenly. */
  double shift = geometry->bounds.x + (geometry->border + geometry->line) / 2 - geometry->x;
  cairo_t *cr = painting->cr;

  cairo_save (cr);
  cairo_translate (cr, shift, shift);
  for (int i = 0; i < n_regions; i++)
    nonet_outline_add_path (cr, regions[i], geometry, 0, 0);

  nonet_color_set_source (painting->palette->border, cr);
  cairo_set_line_width (cr, geometry->border);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_regions (const NonetPainting *painting)
{
  /* The last is what a sketch leaves unpainted, which closes the frame. */
  NonetCells regions[NONET_SIDE + 1] = { [NONET_SIDE] = NONET_ALL_CELLS };

  for (int i = 0; i < NONET_SIDE; i++)
    {
      regions[i] = nonet_scene_get_region (painting->scene, i).cells;
      regions[NONET_SIDE] &= ~regions[i];
    }

  paint_borders (painting, regions, G_N_ELEMENTS (regions));
}

/* Cairo's own dashes would fall between pixels and break at random on the corners. These are
 * spaced to fit each side, which starts and ends with one.
 */
static void
add_dashes (const NonetPainting *painting, NonetPoint from, NonetPoint to)
{
  const NonetGeometry *geometry = painting->geometry;
  double line = painting->layout.cage_line;
  gboolean across = from.y == to.y;
  double x = fmin (from.x, to.x) - line / 2;
  double y = fmin (from.y, to.y) - line / 2;
  double length = fabs (to.x - from.x) + fabs (to.y - from.y) + line;
  double dash =
      nonet_geometry_is_thumbnail (geometry) ? length : nonet_geometry_get_width (geometry, DASH);
  int gaps = (int)lround ((length - dash) / (dash + nonet_geometry_get_width (geometry, GAP)));

  for (int i = 0; i <= gaps; i++)
    {
      double offset = nonet_geometry_snap (geometry, (length - dash) * i / MAX (gaps, 1));
      NonetPoint start = { across ? x + offset : x, across ? y : y + offset };
      NonetPoint size = { across ? dash : line, across ? line : dash };

      cairo_rectangle (painting->cr, start.x, start.y, size.x, size.y);
    }
}

/* Adds the dashes round @cells to the path, to be filled. They leave room for a sum that is
 * @sum_width wide, unless that is 0. On a thumbnail the line is solid and closed.
 */
static void
add_cage_line (const NonetPainting *painting, NonetCells cells, double sum_width)
{
  const NonetGeometry *geometry = painting->geometry;
  const NonetCellLayout *layout = &painting->layout;
  double inset = (geometry->line + layout->cage_line) / 2 + layout->cage_inset;
  double clearance = layout->sum_inset - layout->cage_inset + geometry->line +
                     nonet_geometry_get_width (geometry, SUM_CLEARANCE);
  gboolean has_sum = sum_width > 0 && !nonet_geometry_is_thumbnail (geometry);
  NonetOutline outline;

  nonet_outline_trace (&outline, cells);

  for (int i = 0; i < outline.n_corners; i++)
    {
      int next = outline.corners[i].next;
      NonetPoint from = nonet_corner_locate (&outline.corners[i], geometry, inset);
      NonetPoint to = nonet_corner_locate (&outline.corners[next], geometry, inset);

      if (has_sum && i == 0)
        from.x += nonet_geometry_snap (geometry, sum_width + clearance);
      if (has_sum && next == 0)
        to.y += layout->sum_height + clearance;

      add_dashes (painting, from, to);
    }
}

static void
paint_cages (const NonetPainting *painting)
{
  const NonetRules *rules = painting->scene->puzzle->rules;

  set_line_color (painting, painting->palette->cage);

  for (int i = 0; i < nonet_scene_count_cages (painting->scene); i++)
    {
      const NonetCage *cage = nonet_scene_get_cage (painting->scene, i);

      add_cage_line (painting, cage->cells,
                     cage->sum > 0 ? nonet_digit_painter_measure_sum (painting, cage) : 0);
      cairo_fill (painting->cr);
    }

  for (int i = 0; i < rules->n_stated; i++)
    if (rules->constraints[i].kind == NONET_CONSTRAINT_CAGE)
      {
        add_cage_line (painting, rules->constraints[i].area, 0);
        cairo_fill (painting->cr);
      }
}

static void
paint_badge (const NonetPainting *painting, int cell, int color)
{
  const NonetCellLayout *layout = &painting->layout;
  NonetPoint center = nonet_painting_locate (painting, cell, layout->badge_center);
  cairo_t *cr = painting->cr;

  /* A cage's line passes here, and would blur the shape. */
  nonet_painting_fill_disc (painting, center, layout->side - layout->badge_center.x,
                            painting->backgrounds[cell]);

  nonet_color_set_source (painting->palette->cage, cr);
  nonet_shapes_add_badge (cr, color, center, layout->badge_radius);
  cairo_fill (cr);
}

static void
paint_badges (const NonetPainting *painting)
{
  const guint8 *colors = painting->scene->board->colors;

  if (nonet_geometry_is_thumbnail (painting->geometry))
    return;

  NONET_FOREACH_CELL (cell, NONET_ALL_CELLS & ~nonet_grid_find (colors, 0))
    paint_badge (painting, cell, colors[cell]);
}

/* The ring covers the lines round @cells, and comes @reach into them. */
static void
paint_ring (const NonetPainting *painting, NonetCells cells, double reach)
{
  double width = painting->geometry->line + reach;

  nonet_color_set_source (painting->palette->ring, painting->cr);
  nonet_painting_draw_ring (painting, cells, reach, width, width / 2);
}

static void
paint_selection (const NonetPainting *painting)
{
  const NonetScene *scene = painting->scene;
  double reach = painting->layout.ring_reach;

  /* The outlines of marks matter more. */
  if (scene->marks != NULL)
    paint_ring (painting, scene->selected,
                nonet_geometry_snap_down (painting->geometry, reach / 2));
  else if (nonet_cells_count (scene->selected) > 1 && scene->cursor != 0)
    {
      /* A lighter ring round the whole lets the cursor's stand out. */
      paint_ring (painting, scene->selected,
                  nonet_geometry_snap_down (painting->geometry, reach / 2));
      paint_ring (painting, scene->cursor, reach);
    }
  else
    paint_ring (painting, scene->selected, reach);
}

static void
paint_cover (const NonetPainting *painting)
{
  const NonetCells whole = NONET_ALL_CELLS;

  fill_cells (painting, whole, painting->palette->cell);
  paint_borders (painting, &whole, 1);
}

static void
paint_puzzle (NonetPainting *painting)
{
  painting->layout =
      nonet_cell_layout_for_scene (painting->scene, painting->geometry, painting->has_tokens);

  paint_backgrounds (painting);
  if (painting->scene->marks != NULL)
    nonet_marks_painter_draw_hatching (painting);

  nonet_clue_painter_draw_under (painting);
  paint_cages (painting);
  paint_badges (painting);
  paint_lines (painting);
  paint_regions (painting);
  paint_selection (painting);

  if (painting->scene->marks != NULL)
    nonet_marks_painter_draw_outlines (painting);

  nonet_clue_painter_draw_over (painting);
  nonet_digit_painter_draw_rims (painting, nonet_clue_painter_find_inked (painting));

  if (painting->scene->marks != NULL)
    {
      nonet_marks_painter_draw_coordinates (painting);
      nonet_marks_painter_draw_arrows (painting);
    }

  nonet_digit_painter_draw (painting);
}

NonetGeometry
nonet_painter_fit (const NonetScene *scene, const cairo_rectangle_t *area, double scale)
{
  if (scene->puzzle == NULL)
    return nonet_geometry_fit (area, scale);

  return nonet_geometry_fit_with_margins (area, scale,
                                          nonet_clue_painter_find_margins (scene->puzzle->rules));
}

void
nonet_painter_paint_sample (NonetPainter *self,
                            cairo_t *cr,
                            const NonetConstraint *example,
                            double height,
                            const NonetPalette *palette)
{
  cairo_new_path (cr);
  nonet_clue_painter_draw_sample ((NonetPainting){ cr, self->fonts, .palette = palette }, example,
                                  height);
}

void
nonet_painter_paint (NonetPainter *self,
                     cairo_t *cr,
                     const NonetScene *scene,
                     const NonetGeometry *geometry,
                     const NonetPalette *palette)
{
  NonetScene whole = *scene;
  NonetPainting painting = { cr, self->fonts, &whole, geometry, palette };
  NonetBoard start;
  NonetBoard marked;

  /* A widget can be given next to no room. */
  if (geometry->pitch <= geometry->line)
    return;

  if (scene->board == NULL && !scene->covered)
    {
      nonet_board_init (&start, scene->puzzle);
      whole.board = &start;
    }

  if (scene->marks != NULL && !scene->covered)
    painting.has_tokens = nonet_marks_painter_prepare (&whole, &marked);

  cairo_save (cr);
  cairo_new_path (cr);

  if (scene->covered)
    paint_cover (&painting);
  else
    paint_puzzle (&painting);

  cairo_restore (cr);
}
