/* NonetRules: the houses and cages that a solution must satisfy.
 *
 * A house is nine cells that hold every digit. A cage is cells with distinct digits and a sum.
 * Rules are validated when made and never change, so any thread may read their fields.
 */

#pragma once

#include "core/nonet-grid.h"
#include "core/nonet-mode.h"

G_BEGIN_DECLS

/* Where each kind of house starts in NonetRules.houses. The falling diagonal comes first. */
#define NONET_FIRST_ROW 0
#define NONET_FIRST_COLUMN 9
#define NONET_FIRST_REGION 18
#define NONET_FIRST_DIAGONAL 27
#define NONET_MAX_HOUSES 29

typedef enum
{
  NONET_HOUSE_ROW,
  NONET_HOUSE_COLUMN,
  NONET_HOUSE_BOX,
  NONET_HOUSE_REGION, /* an irregular one, in the place of a box */
  NONET_HOUSE_DIAGONAL,
} NonetHouseKind;

/* Bit n stands for NonetRules.houses[n]. */
typedef guint32 NonetHouses;

typedef struct
{
  NonetCells cells;
  NonetHouseKind kind;
  int index; /* among the houses of its kind, from 0 */
} NonetHouse;

typedef struct
{
  NonetCells cells;
  int sum;
} NonetCage;

typedef struct
{
  NonetMode mode;
  int n_houses;
  int n_cages;
  NonetHouse houses[NONET_MAX_HOUSES];
  NonetCage cages[NONET_CELLS];       /* ordered by first cell */
  NonetCells peers[NONET_CELLS];      /* the other cells of a cell's houses and cage */
  NonetHouses houses_of[NONET_CELLS]; /* the houses that a cell is in */
  guint8 region_of[NONET_CELLS];      /* 0 to 8, numbered by first appearance */
  short cage_of[NONET_CELLS];         /* -1 outside every cage */
} NonetRules;

NonetRules *nonet_rules_new_classic (void);
NonetRules *nonet_rules_new_diagonal (void);
/* @regions labels each cell with 0 to 8, in any order. */
NonetRules *nonet_rules_new_jigsaw (const guint8 regions[NONET_CELLS], GError **error);
/* @cages may come in any order and need not cover the grid. */
NonetRules *nonet_rules_new_killer (const NonetCage *cages, int n_cages, GError **error);
NonetRules *nonet_rules_ref (NonetRules *self);
void nonet_rules_unref (NonetRules *self);

gboolean nonet_rules_equal (const NonetRules *self, const NonetRules *other);
/* NULL for a cell outside every cage. */
const NonetCage *nonet_rules_get_cage (const NonetRules *self, int cell);
/* Whether each of @cells is a peer of all the others, so that their digits differ. */
gboolean nonet_rules_are_peers (const NonetRules *self, NonetCells cells);
/* The filled cells that break a rule: a repeat, or a cage whose sum is missed or overshot. */
NonetCells nonet_rules_find_clashes (const NonetRules *self, const guint8 grid[NONET_CELLS]);
gboolean nonet_rules_is_solution (const NonetRules *self, const guint8 grid[NONET_CELLS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NonetRules, nonet_rules_unref)

G_END_DECLS
