#include "actions.h"

#include "support.h"

#define DEFINE_ACTION(name, action)         \
    void name(tween_id tween, void *user) { \
        (void)tween;                        \
        (void)user;                         \
        action;                             \
    }

DEFINE_ACTION(cancel_self, tween_cancel(tween))
DEFINE_ACTION(restart_self, tween_restart(tween))
DEFINE_ACTION(cancel_other, tween_cancel(*(tween_id *)user))
DEFINE_ACTION(pause_other, tween_pause(*(tween_id *)user))
DEFINE_ACTION(resume_other, tween_resume(*(tween_id *)user))
DEFINE_ACTION(finish_other, tween_finish(*(tween_id *)user))
DEFINE_ACTION(slide_to_eight, tween_to((float *)user, 8, 1))

void read_probe(tween_id tween, void *user) {
    (void)tween;
    probe *reading = (probe *)user;
    reading->seen = *reading->variable;
}

void log_setter(float value, void *user) {
    (void)value;
    log_word((const char *)user, "set");
}

tween_id with_two_steps(tween_id timeline, float *x, float *y) {
    tween_to(x, 10, 1, .parent = timeline, LOGGED("a"));
    tween_to(y, 20, 1, .parent = timeline, LOGGED("b"));
    return timeline;
}
