/* What the files that implement NonetBattle share. */

#pragma once

#include "engine/nonet-clock.h"
#include "online/nonet-battle.h"
#include "online/nonet-seat.h"
#include "online/nonet-uplink.h"

G_BEGIN_DECLS

/* The read-only properties. */
typedef struct
{
  NonetBattleStage stage;
  NonetGame *game;
  gboolean connected;
  const char *trouble; /* interned */
} NonetBattleView;

struct _NonetBattle
{
  GObject parent_instance;

  NonetBattleView now;
  NonetBattleView notified;
  guint timeout;
  NonetHost *host;

  /* nonet-battle-seat.c */
  NonetSeat *seat;
  GCancellable *cancellable; /* of the steps towards a seat */
  char *creation;            /* the request that waits for the host */
  NonetUplink *uplink;

  /* nonet-battle-file.c */
  char *path;
  int *n_writes; /* reference-counted and atomic: the number of the newest write */
  gboolean write_failed;

  /* nonet-battle-room.c */
  NonetSnapshot room;
  NonetClock room_age;
  NonetRequestType wish; /* the player's last in this round, or a ping for none */
  guint report_id;
  int reported;
};

/* Notifies what differs from the last time, and emits "changed". */
void nonet_battle_publish (NonetBattle *self);
void nonet_battle_warn (NonetBattle *self, const GError *error);

/* These two leave the file alone. The first publishes nothing. */
void nonet_battle_stand_up (NonetBattle *self);
void nonet_battle_fail (NonetBattle *self, const GError *error);

void nonet_battle_keep (NonetBattle *self);
void nonet_battle_forget (NonetBattle *self);
/* The result is a NonetSeat, for g_task_propagate_pointer(). */
void nonet_battle_recall (NonetBattle *self, GAsyncReadyCallback callback);

/* Connects with the seat's ticket, and follows the room from then on. */
void nonet_battle_enter_room (NonetBattle *self);
void nonet_battle_exit_room (NonetBattle *self);

G_END_DECLS
