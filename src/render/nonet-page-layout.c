#include "config.h"

#include "render/nonet-page-layout.h"

#include <math.h>

/* Lengths are in ems of a caption, which grow with the paper. On A4 an em is 10 points, and the
 * margin is more than any printer leaves blank.
 */
#define EMS_ACROSS 59.5
#define MARGIN 3.8
#define HEADER 2.2
#define FOOTER 1.2
#define CAPTION 1.7
#define RULE 3.6
#define COLUMN_GAP 2.6
#define ROW_GAP 1.1

typedef struct
{
  cairo_rectangle_t body;
  double em;
  double rule_height;
  int columns, rows;
} Table;

static double
get_board_side (const Table *table)
{
  double across = (table->body.width - (table->columns - 1) * COLUMN_GAP * table->em);
  double down = (table->body.height - (table->rows + 1) * ROW_GAP * table->em);

  return fmin (across / table->columns,
               down / table->rows - CAPTION * table->em - table->rule_height);
}

static void
choose_columns (Table *table, int per_page)
{
  Table trial = *table;

  table->columns = 1;
  table->rows = per_page;

  for (trial.columns = 2; trial.columns <= per_page; trial.columns++)
    {
      trial.rows = per_page / trial.columns;
      if (per_page % trial.columns == 0 && get_board_side (&trial) > get_board_side (table))
        *table = trial;
    }
}

/* Spare room is shared evenly round the slots. */
static NonetSlot
place_slot (const Table *table, int index)
{
  int column = index % table->columns;
  int row = index / table->columns;
  double side = get_board_side (table);
  double caption = CAPTION * table->em;
  double height = caption + side + table->rule_height;
  double gap = COLUMN_GAP * table->em;
  double spare_x = (table->body.width + gap) / table->columns - side - gap;
  double spare_y = (table->body.height - table->rows * height) / (table->rows + 1);
  double x = table->body.x + spare_x / 2 + column * (side + gap + spare_x);
  double y = table->body.y + spare_y + row * (height + spare_y);

  return (NonetSlot){
    .caption = { x, y, side, caption },
    .board = { x, y + caption, side, side },
    .rule = { x, y + caption + side, side, table->rule_height },
  };
}

NonetPageLayout
nonet_page_layout_fit (NonetPageSize size, int per_page)
{
  double em = fmin (size.width, size.height) / EMS_ACROSS;
  double margin = MARGIN * em;
  double width = size.width - 2 * margin;
  NonetPageLayout self = {
    .text_size = em,
    .header = { margin, margin, width, HEADER * em },
    .footer = { margin, size.height - margin - FOOTER * em, width, FOOTER * em },
  };
  double top = self.header.y + self.header.height;
  Table table = {
    .body = { margin, top, width, self.footer.y - top },
    .em = em,
    .rule_height = per_page < NONET_MAX_PER_PAGE ? RULE * em : 0,
  };

  g_return_val_if_fail (per_page >= 1 && per_page <= NONET_MAX_PER_PAGE, self);

  choose_columns (&table, per_page);
  for (int i = 0; i < per_page; i++)
    self.slots[i] = place_slot (&table, i);

  return self;
}
