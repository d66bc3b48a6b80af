// The commonest calls and tweens take short cuts, which must lead where the long way does.
#include "support/actions.h"
#include "support/support.h"

#include <string.h>

// -- Options -----------------------------------------------------------------

typedef struct outcome {
    float values[4], duration;
    int calls, errors;
    bool alive;
} outcome;

static outcome seen;
static float subject;

static void note_call(tween_id tween, void *user) {
    (void)tween;
    seen.calls += user ? 100 : 1;
}

static void note_float(float value, void *user) {
    (void)value;
    note_call(zeroed_handle(), user);
}

static void note_value(const void *value, void *user) {
    (void)value;
    note_call(zeroed_handle(), user);
}

static void note_freeing(void *user) {
    note_call(zeroed_handle(), user);
}

static void note_name(const tween_info *info, void *user) {
    (void)user;
    seen.calls += info->name || info->depth ? 10000 : 0;
}

static void set_the_scene(void) {
    tween_cancel_all();
    memset(&seen, 0, sizeof seen);
    errors.count = 0;
    subject = 2;
}

// Plays it part of the way, lets a rival in, and plays that to its end.
static outcome outcome_of(tween_id tween, bool with_rival) {
    seen.duration = tween_duration(tween);
    tween_visit(note_name, NULL);
    for (int i = 0; i < 4; i++) {
        if (i == 1 && with_rival) {
            tween_to(&subject, -1, 1);
        }
        tween_update(0.375f);
        seen.values[i] = subject;
    }
    seen.alive = tween_is_alive(tween);
    seen.errors = errors.count;
    return seen;
}

static bool are_alike(outcome a, outcome b) {
    return a.values[0] == b.values[0] && a.values[1] == b.values[1] && a.values[3] == b.values[3] &&
           a.duration == b.duration && a.calls == b.calls && a.errors == b.errors &&
           a.alive == b.alive;
}

// tween_value always goes the long way. The options must also make a difference.
#define ASSERT_HEEDED(goal, with_rival, ...)                                                      \
    do {                                                                                          \
        const float to = (goal);                                                                  \
        outcome brief, in_full, without;                                                          \
        set_the_scene();                                                                          \
        brief = outcome_of(tween_to(&subject, to, 1, __VA_ARGS__), with_rival);                   \
        set_the_scene();                                                                          \
        in_full = outcome_of(tween_value(&tween_type_float, &subject, NULL, &to, 1, __VA_ARGS__), \
                             with_rival);                                                         \
        set_the_scene();                                                                          \
        without = outcome_of(tween_to(&subject, to, 1), with_rival);                              \
        ASSERTm(#__VA_ARGS__, are_alike(brief, in_full) && !are_alike(brief, without));           \
    } while (0)

TEST tween_to_heeds_each_option_of_time_alone(void) {
    static const tween_curve curve = TWEEN_CUBIC_BEZIER(0.5, 0, 1, 1);
    ASSERT_HEEDED(8, false, .ease = TWEEN_QUAD_IN);
    ASSERT_HEEDED(8, false, .curve = curve);
    ASSERT_HEEDED(8, false, .delay = 0.25f);
    ASSERT_HEEDED(8, false, .delay = -0.25f);
    ASSERT_HEEDED(8, false, .loop = TWEEN_YOYO);
    ASSERT_HEEDED(8, false, .count = 2);
    ASSERT_HEEDED(8, false, .loop_delay = -1);
    ASSERT_HEEDED(8, false, .stagger = 1);
    ASSERT_HEEDED(8, false, .parent = tween_sequence());
    PASS();
}

TEST tween_to_heeds_each_mode_alone(void) {
    ASSERT_HEEDED(8, false, .paused = true);
    ASSERT_HEEDED(8, false, .keep = true);
    ASSERT_HEEDED(8, true, .protect = true);
    ASSERT_HEEDED(8, false, .relative = true);
    ASSERT_HEEDED(8, false, .per_second = true);
    ASSERT_HEEDED(2, false, .if_changed = true);
    ASSERT_HEEDED(8, false, .additive = true);
    ASSERT_HEEDED(8, false, .color_space = (tween_color_space)7);
    ASSERT_HEEDED(8, false, .name = "slide");
    PASS();
}

TEST tween_to_heeds_each_callback_alone(void) {
    static tween_closure closure;
    ASSERT_HEEDED(8, false, .on_start = note_call);
    ASSERT_HEEDED(8, false, .on_update = note_call);
    ASSERT_HEEDED(8, false, .on_complete = note_call);
    ASSERT_HEEDED(8, false, .on_complete = note_call, .user = &seen);
    ASSERT_HEEDED(8, false, .on_complete = note_call, .closure = &closure);
    ASSERT_HEEDED(8, true, .on_cancel = note_call);
    ASSERT_HEEDED(8, false, .set_float = note_float);
    ASSERT_HEEDED(8, false, .set = note_value);
    ASSERT_HEEDED(8, false, .free_user = note_freeing);
    PASS();
}

// -- Takeover ----------------------------------------------------------------

// A tween with an on_start takes no short cut.
static void do_nothing(tween_id tween, void *user) {
    (void)tween, (void)user;
}

static void start_at_random(float *target, tween_callback *on_start, const float *draws) {
    tween_opts opts = zeroed_opts();
    opts.duration = (float)(1 + (int)(draws[0] * 8)) / 8 + (draws[1] < 0.2f ? 1.0f / 131072 : 0);
    opts.delay = (float)(int)(draws[2] * 4) / 8;
    opts.ease = (tween_ease)(int)(draws[3] * 30);
    opts.keep = draws[4] < 0.05f;
    opts.protect = draws[4] > 0.95f;
    opts.on_start = on_start;
    opts.on_cancel = count_call;
    opts.user = target + 1;
    if (draws[5] < 0.2f) {
        tween_from_to_ex(target, draws[1], draws[6], &opts);
    } else {
        tween_to_ex(target, draws[6], &opts);
    }
}

TEST plain_tweens_replace_each_other_as_all_do(void) {
    struct {
        float value;
        int cancels;
    } plain = {0, 0}, fancy = {0, 0};
    for (int i = 0; i < 3000; i++) {
        float draws[8];
        for (int j = 0; j < COUNT_OF(draws); j++) {
            draws[j] = random_between(0, 0.999f);
        }
        if (i % 20 == 0) { // or kept ones would pile up, and leave nothing plain
            tween_cancel_all();
        }
        start_at_random(&plain.value, NULL, draws);
        start_at_random(&fancy.value, do_nothing, draws);
        tween_update((float)(int)(draws[7] * 10) / 16);
        ASSERT_ALIKE(fancy.value, plain.value);
        ASSERT_WITHIN(fancy.value, plain.value, 1e-6);
        ASSERT_EQ_FMT(fancy.cancels, plain.cancels, "%d");
    }
    tween_cancel_all();
    ASSERT(plain.cancels > 1000);
    PASS();
}

// -- Sequences ---------------------------------------------------------------

// The bits of `variant` choose its shape.
static tween_id start_yoyo(float *target, tween_callback *on_start, int variant) {
    tween_id yoyo = tween_sequence(.loop = TWEEN_YOYO, .count = variant & 1 ? 5 : 0,
                                   .loop_delay = variant & 2 ? 0.125f : 0,
                                   .on_loop = variant & 4 ? count_call : NULL, .user = &seen.calls,
                                   .keep = true);
    for (int i = 0; i < (variant & 8 ? 3 : 1); i++) {
        tween_to(target, (float)(i + 1), 0.25f, .parent = yoyo, .ease = TWEEN_QUAD_IN,
                 .delay = variant & 16 ? 0.0625f : 0, .on_start = on_start);
    }
    return yoyo;
}

// Each has the world to itself, since two that turn at one instant both go the long way.
TEST a_yoyo_of_plain_steps_turns_as_all_do(void) {
    for (int variant = 0; variant < 32; variant++) {
        float values[2][60];
        int64_t cycles[2];
        int calls[2];
        for (int side = 0; side < 2; side++) {
            tween_id yoyo;
            set_the_scene();
            yoyo = start_yoyo(&subject, side ? do_nothing : NULL, variant);
            for (int frame = 0; frame < 60; frame++) {
                tween_update(frame == 40 ? 3 : (float)(frame % 5) / 32);
                values[side][frame] = subject;
            }
            cycles[side] = tween_cycle(yoyo);
            calls[side] = seen.calls;
        }
        for (int frame = 0; frame < 60; frame++) {
            ASSERT_ALIKE(values[1][frame], values[0][frame]);
        }
        ASSERT(cycles[0] == cycles[1] && cycles[0] >= 4 && calls[0] == calls[1]);
    }
    PASS();
}

// -- Calls that are owed -----------------------------------------------------

static void start_another(tween_id tween, void *user) {
    (void)tween, (void)user;
    clear_log();
    tween_to(&subject, 1, 1);
    log_word("another", "made");
}

TEST making_a_tween_runs_the_setters_that_are_owed(void) {
    static const char name[] = "a";
    tween_id steps = tween_sequence(.delay = -0.7f);
    tween_from_to(NULL, 1, 47, 0.4f, .parent = steps, .set_float = log_setter,
                  .on_complete = start_another, NAMED(name));
    tween_from_to(NULL, 1, 47, 0.3f, .parent = steps, .with_previous = true, .count = 2,
                  .set_float = log_setter, NAMED(name));
    tween_update(0.05f);
    ASSERT_LOG("a:set another:made a:set");
    PASS();
}

// -- Offsets and given starts ------------------------------------------------

static void start_unsettled(float *target, tween_callback *on_start, int variant) {
    tween_opts opts = zeroed_opts();
    opts.duration = 1;
    opts.delay = 0.25f;
    opts.on_start = on_start;
    opts.relative = variant & 1;
    opts.keep = !(variant & 2);
    if (variant & 2) {
        opts.parent = tween_sequence(.keep = true);
    }
    if (variant / 4 == 0) {
        tween_by_ex(target, 3, &opts);
    } else if (variant / 4 == 1) {
        tween_from_ex(target, 3, &opts);
    } else {
        tween_from_to_ex(target, 3, 5, &opts);
    }
}

static void restart_root(const tween_info *info, void *user) {
    (void)user;
    if (!info->depth) {
        tween_restart(info->tween);
    }
}

// The game changes the variable while they wait, and again before they are played anew.
TEST plain_tweens_read_their_variable_as_all_do(void) {
    for (int variant = 0; variant < 12; variant++) {
        float plain = 1, fancy = 1;
        start_unsettled(&plain, NULL, variant);
        start_unsettled(&fancy, do_nothing, variant);
        for (int frame = 0; frame < 16; frame++) {
            if (frame % 8 == 0) {
                plain = fancy = (float)(10 + frame);
            }
            if (frame == 8) {
                tween_visit(restart_root, NULL);
            }
            tween_update(0.1875f);
            ASSERT_ALIKE(fancy, plain);
        }
        tween_cancel_all();
    }
    PASS();
}

SUITE(short_cuts_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(tween_to_heeds_each_option_of_time_alone);
    RUN_TEST(tween_to_heeds_each_mode_alone);
    RUN_TEST(tween_to_heeds_each_callback_alone);
    RUN_TEST(plain_tweens_replace_each_other_as_all_do);
    RUN_TEST(a_yoyo_of_plain_steps_turns_as_all_do);
    RUN_TEST(making_a_tween_runs_the_setters_that_are_owed);
    RUN_TEST(plain_tweens_read_their_variable_as_all_do);
}
