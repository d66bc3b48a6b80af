// Callbacks that do one thing to a tween, and small scenes that several suites share.
#ifndef SUPPORT_ACTIONS_H
#define SUPPORT_ACTIONS_H

#include "tween.h"

// On the tween whose callback it is.
tween_callback cancel_self, restart_self;

// On the tween_id at `user`.
tween_callback cancel_other, pause_other, resume_other, finish_other;

// Starts the float at `user` toward 8, for 1 s.
tween_callback slide_to_eight;

// A callback that copies `*variable` to `seen`, given a probe as `user`.
typedef struct probe {
    const float *variable;
    float seen;
} probe;
tween_callback read_probe;

// A set_float that logs "set" under the name at `user`.
void log_setter(float value, void *user);

// Adds two steps of 1 s to a timeline, logged as "a" and "b": x to 10, and y to 20.
tween_id with_two_steps(tween_id timeline, float *x, float *y);

#endif
