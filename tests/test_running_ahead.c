// A seek or a finish may take a group's steps one at a time, but only where no one can tell.
#include "support/actions.h"
#include "support/vectors.h"

#include <string.h>

// -- Random groups -----------------------------------------------------------

enum { VARIABLES = 48, MOST_STEPS = 64, COMMANDS = 10 };

typedef struct snapshot {
    float values[VARIABLES], time;
} snapshot;

static struct {
    float values[VARIABLES];
    tween_id steps[MOST_STEPS];
    int step_count, used, sharing, updates;
} scene;

static float draw_time(void) {
    return (float)random_below(7) / 4;
}

// For up to three floats. Most steps get new ones, and the rest overlap older ones in any way.
static float *draw_target(void) {
    if (scene.used && (scene.used + 3 > VARIABLES || random_below(8) < scene.sharing)) {
        return scene.values + random_below(scene.used - 2);
    }
    scene.used += 3;
    return scene.values + scene.used - 3;
}

// An endless step is only given to the root, where no step can come after it.
static tween_opts draw_opts(tween_id parent, int loops, bool may_be_endless) {
    tween_opts opts = zeroed_opts();
    opts.parent = parent;
    opts.delay = random_below(2) ? draw_time() : 0;
    opts.with_previous = !random_below(4);
    if (!random_below(3)) {
        opts.loop = (tween_loop)(TWEEN_RESTART + random_below(loops));
        opts.count = may_be_endless && !random_below(4) ? 0 : 2 + random_below(4);
        opts.loop_delay = !opts.count || random_below(2) ? 0.25f : 0;
    }
    return opts;
}

static tween_id add_tween(tween_id parent, bool may_be_endless) {
    tween_opts opts = draw_opts(parent, 4, may_be_endless);
    float *target = draw_target(), value = random_between(-8, 8);
    opts.duration = draw_time();
    opts.ease = (tween_ease)random_below(TWEEN_EASE_COUNT);
    switch (random_below(5)) {
    case 0:
        return tween_by_ex(target, value, &opts);
    case 1:
        return tween_from_ex(target, value, &opts);
    case 2:
        return tween_vec3_ex(target, value, 1, -value, &opts);
    default:
        return tween_to_ex(target, value, &opts);
    }
}

static void add_steps(tween_id parent, int depth) {
    for (int left = 2 + random_below(4); left > 0 && scene.step_count < MOST_STEPS; left--) {
        tween_id *step = &scene.steps[scene.step_count++];
        if (depth < 2 && !random_below(3)) {
            tween_opts opts = draw_opts(parent, 2, !depth);
            *step = random_below(3) ? tween_group_ex(&opts) : tween_sequence_ex(&opts);
            add_steps(*step, depth + 1);
        } else {
            *step = add_tween(parent, !depth);
        }
    }
}

static void give_command(tween_id root) {
    switch (random_below(10)) {
    case 0:
    case 1:
        tween_finish(root);
        break;
    case 2:
        tween_reverse(root);
        break;
    case 3:
        tween_restart(root);
        break;
    case 4:
        tween_cancel(scene.steps[random_below(scene.step_count)]);
        break;
    case 5:
    case 6:
        tween_update(draw_time());
        break;
    default:
        tween_seek(root, (float)random_below(64) / 8);
    }
}

// One step with an on_update is enough to have every edge taken in order of time.
static void play_scene(uint32_t seed, tween_callback *on_update, snapshot *seen) {
    tween_opts opts;
    tween_id root;
    tween_cancel_all();
    memset(&scene, 0, sizeof scene);
    random_seed(seed);
    scene.sharing = random_below(4);
    opts = draw_opts(zeroed_handle(), 2, true);
    opts.keep = true;
    opts.stagger = random_below(3) ? 0 : 0.125f;
    root = tween_group_ex(&opts);
    tween_wait(0.25f, .parent = root, .on_update = on_update, .user = &scene.updates);
    add_steps(root, 0);
    for (int i = 0; i < COMMANDS; i++) {
        give_command(root);
        memcpy(seen[i].values, scene.values, sizeof scene.values);
        seen[i].time = tween_time(root);
    }
}

TEST a_group_has_the_same_values_whether_or_not_it_is_watched(void) {
    int updates = 0;
    for (uint32_t seed = 1; seed <= 400; seed++) {
        snapshot alone[COMMANDS], watched[COMMANDS];
        play_scene(seed, NULL, alone);
        play_scene(seed, count_call, watched);
        updates += scene.updates;
        for (int i = 0; i < COMMANDS; i++) {
            ASSERT_ALIKE(watched[i].time, alone[i].time);
            for (int j = 0; j < VARIABLES; j++) {
                ASSERT_ALIKE(watched[i].values[j], alone[i].values[j]);
            }
        }
    }
    ASSERT(updates > 400);
    ASSERT_EQ_FMT(0, errors.count, "%d");
    PASS();
}

// -- Those who could tell ----------------------------------------------------
// In each group here, the step that is added first is not the first in time.

static float slow, quick;

static tween_id add_slow_and_quick(tween_id group) {
    slow = quick = 0;
    tween_to(&slow, 8, 2, .parent = group, .delay = 1);
    tween_to(&quick, 8, 1, .parent = group, .delay = 0.5f);
    return group;
}

static void add_logged_steps(tween_id group) {
    tween_wait(2, .parent = group, ENDS_LOGGED("slow"));
    tween_wait(1, .parent = group, ENDS_LOGGED("quick"));
}

TEST steps_complete_in_order_of_time(void) {
    tween_id group = tween_group();
    add_logged_steps(group);
    tween_finish(group);
    ASSERT_LOG("quick:complete slow:complete");
    PASS();
}

TEST setters_are_called_in_order_of_time(void) {
    tween_id group = tween_group();
    tween_to(&slow, 8, 2, .parent = group, .delay = 1, .set_float = log_setter, NAMED("slow"));
    tween_to(&quick, 8, 1, .parent = group, .set_float = log_setter, NAMED("quick"));
    tween_seek(group, 2);
    ASSERT_LOG("quick:set slow:set");
    PASS();
}

TEST a_restart_calls_setters_in_the_order_that_it_leaves_their_steps(void) {
    tween_id group = tween_group();
    tween_to(&slow, 8, 2, .parent = group, .delay = 1, .set_float = log_setter, NAMED("slow"));
    tween_to(&quick, 8, 1, .parent = group, .set_float = log_setter, NAMED("quick"));
    tween_update(2);
    clear_log();
    tween_restart(group);
    ASSERT_LOG("slow:set quick:set");
    PASS();
}

TEST a_last_on_update_sees_no_later_step_begun(void) {
    probe look = {&slow, -1};
    tween_id group = add_slow_and_quick(tween_group());
    tween_wait(0.75f, .parent = group, .on_update = read_probe, .user = &look);
    tween_finish(group);
    ASSERT_BITS(0, look.seen);
    ASSERT_BITS(8, slow);
    PASS();
}

TEST rivals_are_cancelled_in_order_of_time(void) {
    tween_to(&slow, -1, 9, ENDS_LOGGED("slow"));
    tween_to(&quick, -1, 9, ENDS_LOGGED("quick"));
    tween_update(1);
    tween_finish(add_slow_and_quick(tween_group()));
    ASSERT_LOG("quick:cancel slow:cancel");
    PASS();
}

TEST steps_on_one_part_of_a_vector_take_it_in_order_of_time(void) {
    float v[2] = {0, 0}, other = 0;
    tween_id group = tween_group();
    tween_by(&v[1], 1, 1, .parent = group, .delay = 2);
    tween_vec2(v, 4, 4, 1, .parent = group, .delay = 0.5f);
    tween_to(&other, 1, 4, .parent = group);
    tween_seek(group, 3.5f);
    ASSERT_VEC2(4, 5, v);
    tween_restart(group);
    ASSERT_VEC2(0, 0, v);
    PASS();
}

TEST an_empty_loop_stops_the_other_steps_where_it_begins(void) {
    for (int seeks = 0; seeks < 2; seeks++) {
        tween_id group = add_slow_and_quick(tween_group());
        tween_id late = tween_group(.parent = group, .delay = 0.75f);
        tween_update(0.25f);
        tween_sequence(.parent = late, .loop = TWEEN_RESTART);
        if (seeks) {
            tween_seek(group, 4);
        } else {
            tween_finish(group);
        }
        ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "no length");
        ASSERT_BITS(0, slow);
    }
    PASS();
}

TEST finishing_one_step_brings_the_others_to_its_end(void) {
    tween_id group = tween_group();
    slow = quick = 0;
    tween_to(&quick, 8, 1, .parent = group);
    tween_to(&slow, 8, 2, .parent = group);
    tween_finish_step(group);
    ASSERT_BITS(8, quick);
    ASSERT_BITS(4, slow);
    PASS();
}

TEST a_step_that_has_ended_is_not_played_again(void) {
    float ended = 0;
    tween_id group = add_slow_and_quick(tween_group());
    tween_to(&ended, 8, 0, .parent = group);
    tween_update(0.75f);
    ended = -1;
    tween_reverse(group);
    tween_reverse(group);
    tween_finish(group);
    ASSERT_BITS(-1, ended);
    PASS();
}

// -- Callbacks of the root, which may change what it has ---------------------

// Once, to the group at `user`.
static void add_logged_steps_to(tween_id root, void *group) {
    (void)root;
    if (tween_is_alive(*(tween_id *)group)) {
        add_logged_steps(*(tween_id *)group);
        *(tween_id *)group = zeroed_handle();
    }
}

TEST steps_that_on_start_adds_complete_in_order_of_time(void) {
    tween_id inner, root = tween_sequence(.on_start = add_logged_steps_to, .user = &inner);
    inner = tween_group(.parent = root);
    tween_finish(root);
    ASSERT_LOG("quick:complete slow:complete");
    PASS();
}

static void queue_logged_steps(tween_id queue, void *calls) {
    if (++*(int *)calls == 1) {
        add_logged_steps(tween_group(.parent = queue));
    }
}

TEST steps_that_the_last_on_update_queues_complete_in_order_of_time(void) {
    int calls = 0;
    tween_id queue = tween_sequence(.on_update = queue_logged_steps, .user = &calls);
    tween_wait(1, .parent = queue);
    tween_finish(queue);
    ASSERT_LOG("quick:complete slow:complete");
    PASS();
}

// -- Owed calls --------------------------------------------------------------

static struct {
    tween_id group;
    float time;
    bool finishing;
} owed;

static void note_time_while_finishing(float value, void *user) {
    (void)value, (void)user;
    owed.time = owed.finishing ? tween_time(owed.group) : owed.time;
}

static void finish_the_group(tween_id tween, void *user) {
    (void)tween, (void)user;
    owed.finishing = true;
    tween_finish(owed.group);
    owed.finishing = false;
}

// A step that completes under another leaves that one's setter owed, until the next edge.
TEST a_setter_that_is_owed_finds_the_group_at_its_first_edge(void) {
    float x = 0;
    tween_id layers = tween_group();
    owed.group = add_slow_and_quick(tween_group());
    owed.time = -1;
    tween_to(&x, 1, 0.375f, .parent = layers, .on_complete = finish_the_group);
    tween_to(&x, 2, 1, .parent = layers, .set_float = note_time_while_finishing);
    tween_update(0.4375f);
    ASSERT_BITS(0.5f, owed.time);
    PASS();
}

static void note_time_of_cancel(tween_id tween, void *user) {
    (void)tween;
    note_time_while_finishing(0, user);
}

static void finish_on_error(tween_error error, const char *message, void *user) {
    (void)error, (void)message;
    finish_the_group(zeroed_handle(), user);
}

// The error of an empty loop comes between the end of its root and that root's on_cancel.
TEST an_on_cancel_that_is_owed_finds_the_group_at_its_first_edge(void) {
    owed.group = add_slow_and_quick(tween_group());
    owed.time = -1;
    tween_set_error_handler(finish_on_error, NULL);
    tween_group(.loop = TWEEN_RESTART, .delay = 0.25f, .on_cancel = note_time_of_cancel);
    tween_update(0.375f);
    ASSERT_BITS(0.5f, owed.time);
    PASS();
}

// -- Very many edges ---------------------------------------------------------

// After so many cycles, even a loop that shares its variable skips the rest.
TEST steps_begin_while_a_long_loop_is_being_skipped(void) {
    float x = 0, y = 0;
    tween_id group = tween_group(), early = tween_group(.parent = group), late;
    tween_from_to(&x, 0, 1, 1.0f / 65536, .parent = early, .loop = TWEEN_INCREMENT);
    tween_to(&x, -1, 0, .parent = group);
    late = tween_group(.parent = group, .delay = 2);
    tween_to(&y, 4, 0.25f, .parent = late);
    tween_by(&y, 1, 0.75f, .parent = late);
    tween_seek(group, 5);
    ASSERT_WITHIN(5 * 65536, x, 1);
    ASSERT_BITS(1, y);
    PASS();
}

TEST a_step_that_starts_where_a_crowd_ends_keeps_its_on_start_through_a_seek(void) {
    tween_id group = tween_group();
    for (int i = 0; i < 1100; i++) {
        tween_wait(1, .parent = group);
    }
    tween_wait(1, .parent = group, .delay = 1, LOGGED("next"));
    tween_seek(group, 1);
    ASSERT_LOG("");
    tween_update(1);
    ASSERT_LOG("next:start next:complete");
    PASS();
}

TEST a_loop_that_the_finish_itself_empties_stops_the_other_steps_too(void) {
    float x = 0;
    tween_id group = tween_group(), loop;
    tween_to(&x, 1, 1, .parent = group);
    loop = tween_sequence(.parent = group, .delay = 0.5f, .loop = TWEEN_RESTART);
    tween_wait(0, .parent = loop, .loop = TWEEN_RESTART, .loop_delay = 1);
    tween_update(0.25f);
    tween_finish(group);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "no length");
    ASSERT_BITS(0.25f, x);
    PASS();
}

// Each of the crowd plays its last cycle, and the steps that share a variable all of theirs.
static float finish_beside_a_crowd(int loops) {
    const float to[4] = {0.6f, 0, 0, 0.8f};
    float q[4] = {0, 0, 0, 1};
    tween_id group = tween_group(), crowd = tween_group(.parent = group);
    for (int i = 0; i < loops; i++) {
        tween_id loop = tween_sequence(.parent = crowd, .count = 2, .delay = 9);
        for (int step = 0; step < 100; step++) {
            tween_wait(0.25f, .parent = loop);
        }
    }
    tween_quat(q, to, 2, .parent = group);
    tween_by(q + 2, 0.6f, 0.343f, .parent = tween_sequence(.parent = group, .count = 3),
             .loop = TWEEN_YOYO, .count = 2, .loop_delay = 1);
    tween_finish(group);
    return q[0];
}

TEST a_crowd_of_loops_changes_nothing_for_steps_that_share_a_variable(void) {
    const float alone = finish_beside_a_crowd(0), among = finish_beside_a_crowd(700);
    ASSERT_BITS(alone, among);
    PASS();
}

TEST a_finish_does_not_pay_for_the_cycles_that_an_earlier_one_played(void) {
    float x = 0, before = finish_beside_a_crowd(0), after;
    tween_id group = tween_group();
    tween_to(&x, 1, 1, .parent = group, .count = 100000);
    tween_to(&x, 2, 1, .parent = group);
    tween_finish(group);
    after = finish_beside_a_crowd(0);
    ASSERT_BITS(before, after);
    PASS();
}

SUITE(running_ahead_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(a_group_has_the_same_values_whether_or_not_it_is_watched);
    RUN_TEST(steps_complete_in_order_of_time);
    RUN_TEST(setters_are_called_in_order_of_time);
    RUN_TEST(a_restart_calls_setters_in_the_order_that_it_leaves_their_steps);
    RUN_TEST(a_last_on_update_sees_no_later_step_begun);
    RUN_TEST(rivals_are_cancelled_in_order_of_time);
    RUN_TEST(steps_on_one_part_of_a_vector_take_it_in_order_of_time);
    RUN_TEST(an_empty_loop_stops_the_other_steps_where_it_begins);
    RUN_TEST(finishing_one_step_brings_the_others_to_its_end);
    RUN_TEST(a_step_that_has_ended_is_not_played_again);
    RUN_TEST(steps_that_on_start_adds_complete_in_order_of_time);
    RUN_TEST(steps_that_the_last_on_update_queues_complete_in_order_of_time);
    RUN_TEST(a_setter_that_is_owed_finds_the_group_at_its_first_edge);
    RUN_TEST(an_on_cancel_that_is_owed_finds_the_group_at_its_first_edge);
    RUN_TEST(steps_begin_while_a_long_loop_is_being_skipped);
    RUN_TEST(a_step_that_starts_where_a_crowd_ends_keeps_its_on_start_through_a_seek);
    RUN_TEST(a_loop_that_the_finish_itself_empties_stops_the_other_steps_too);
    RUN_TEST(a_crowd_of_loops_changes_nothing_for_steps_that_share_a_variable);
    RUN_TEST(a_finish_does_not_pay_for_the_cycles_that_an_earlier_one_played);
}
