/* The window's actions that are each one call to its session. */

#pragma once

#include "model/session/rith-session.h"

G_BEGIN_DECLS

typedef gboolean (*RithSessionTest) (RithSession *session);

typedef struct
{
  const char *name;
  void (*run) (RithSession *session);
  RithSessionTest test;
} RithSessionCommand;

typedef struct
{
  GActionEntry entry;
  RithSessionTest test; /* NULL for an action that is always enabled */
} RithPlayAction;

void rith_play_action_entries_add (GActionMap *window,
                                   RithSession *session,
                                   const RithPlayAction *actions,
                                   guint count,
                                   gpointer user_data);
void rith_play_commands_add (GActionMap *window,
                             RithSession *session,
                             const RithSessionCommand *commands,
                             guint count);
void rith_play_actions_add (GActionMap *window, RithSession *session);

/* Keeps the action @name enabled for as long as @test holds. */
void rith_play_action_enable_when (GActionMap *window,
                                   const char *name,
                                   RithSession *session,
                                   RithSessionTest test);

G_END_DECLS
