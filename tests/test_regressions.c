// The smallest input of each fault that the model or a fuzzer has found.
#include "support/clip_kit.h"

TEST takeover_spares_a_paused_root_with_a_head_start(void) {
    float x = 0;
    tween_id later = tween_to(&x, 8, 1, .delay = -0.25f, .paused = true);
    tween_to(&x, 4, 2);
    tween_update(1);
    ASSERT(tween_is_alive(later));
    PASS();
}

TEST a_timeline_going_back_through_its_delay_completes_without_its_steps(void) {
    float x = 0;
    tween_id line = tween_sequence(.delay = 1, ENDS_LOGGED("line"));
    tween_to(&x, 8, 1, .parent = line);
    tween_update(0.5f);
    tween_reverse(line);
    tween_cancel_target(&x);
    tween_update(1);
    ASSERT_LOG("line:complete");
    PASS();
}

static void reverse_and_pause(tween_id tween, void *root) {
    (void)tween;
    tween_reverse(*(tween_id *)root);
    tween_pause(*(tween_id *)root);
}

TEST a_finish_that_is_called_off_leaves_the_values_of_that_instant(void) {
    float x = 0;
    tween_id line = tween_group(.delay = 0);
    tween_to(&x, 8, 2, .parent = line);
    tween_wait(1, .parent = line, .on_complete = reverse_and_pause, .user = &line);
    tween_finish(line);
    ASSERT_NEAR(4, x);
    PASS();
}

TEST a_step_keeps_its_place_when_the_queue_forgets_the_one_before(void) {
    tween_id queue = tween_sequence(.keep = true);
    tween_wait(0.5f, .parent = queue);
    tween_update(1);
    tween_id inner = tween_group(.parent = queue, .delay = 0.25f, .with_previous = true);
    tween_wait(0, .parent = queue);
    tween_wait(0.5f, .parent = inner);
    ASSERT_NEAR(0.5, tween_start_time(inner));
    PASS();
}

typedef struct meddler {
    tween_id tween;
    void (*command)(tween_id tween);
    int commands, calls;
} meddler;

#define RUNAWAY 200000

// Gives up in the end, so that a fault fails the test and does not hang it.
static void meddle(float value, void *user) {
    meddler *self = (meddler *)user;
    (void)value;
    if (++self->calls < RUNAWAY) {
        for (int i = 0; i < self->commands; i++) {
            self->command(self->tween);
        }
    }
}

static void seek_to_half(tween_id tween) {
    tween_seek(tween, 0.5f);
}

TEST a_setter_that_commands_its_own_tween_does_not_hang(void) {
    void (*const commands[])(tween_id) = {tween_reverse, tween_resume, tween_restart, seek_to_half};
    for (int i = 0; i < 4 * COUNT_OF(commands); i++) {
        float x = 0;
        meddler self = {zeroed_handle(), commands[i / 4], 1 + i % 2, 0};
        self.tween =
            tween_to(&x, 8, (float)(i % 4 < 2), .delay = 0.25f, .set_float = meddle, .user = &self);
        update_times(2, 1);
        tween_cancel_all();
        ASSERT(self.calls > 0 && self.calls < RUNAWAY);
    }
    PASS();
}

TEST skipping_cycles_keeps_the_order_of_callbacks(void) {
    tween_wait(1, .delay = 0.5f, LOGGED("older"));
    tween_id loop = tween_sequence(.count = 2, ENDS_LOGGED("loop"));
    tween_wait(0, .parent = loop, .delay = 0.25f);
    tween_update(1);
    ASSERT_LOG("older:start loop:complete");
    PASS();
}

TEST from_ends_where_a_yoyo_with_a_given_start_would_return(void) {
    float x = 100;
    tween_id line = tween_sequence(.delay = 0);
    tween_to(&x, -5, 0.5f, .parent = line);
    tween_from_to(&x, 6, 10, 0.25f, .parent = line, .loop = TWEEN_YOYO, .count = 2);
    tween_from(&x, 4, 0.25f);
    tween_update(1);
    ASSERT_NEAR(6, x);
    PASS();
}

TEST a_step_that_yields_to_a_protected_root_reads_the_value_of_its_instant(void) {
    float x = 0;
    tween_to(&x, 8, 1, .protect = true);
    tween_id line = tween_group(.keep = true);
    tween_to(&x, 20, 1, .parent = line, .delay = 0.5f, LOGGED("step"));
    tween_update(1.25f);
    tween_seek(line, 1);
    ASSERT_NEAR(12, x);
    PASS();
}

TEST a_from_step_sees_a_root_made_after_its_own(void) {
    float x = 100;
    tween_to(&x, -1, 1, .paused = true); // never plays, and so should change nothing
    tween_id line = tween_sequence(.delay = 0);
    tween_wait(2, .parent = line);
    tween_to(&x, 9, 1);
    tween_from(&x, -7, 1, .parent = line);
    tween_update(4);
    ASSERT_NEAR(9, x);
    PASS();
}

static void move_to_zero(tween_id tween, void *x) {
    (void)tween;
    tween_to((float *)x, 0, 1);
}

TEST a_newcomer_finds_a_skipped_loop_at_the_start_of_its_cycle(void) {
    for (int cycles = 1; cycles <= 2; cycles++) {
        float x = 4;
        tween_to(&x, 8, 0.25f, .count = 8);
        tween_wait(0, .delay = 0.25f * (float)cycles, .on_start = move_to_zero, .user = &x);
        tween_update(0.25f * (float)cycles + 0.5f);
        tween_cancel_all();
        ASSERT_NEAR(2, x);
    }
    PASS();
}

TEST from_ends_on_the_last_step_of_a_loop_whichever_is_playing(void) {
    float x = 100;
    tween_id line = tween_sequence(.count = 3);
    tween_to(&x, 14, 0.25f, .parent = line);
    tween_wait(1, .parent = line, .with_previous = true);
    tween_to(&x, 12, 1, .parent = line);
    tween_update(1.5f);
    tween_from(&x, 10, 1);
    tween_update(1);
    ASSERT_NEAR(12, x);
    PASS();
}

TEST a_step_added_to_a_running_queue_reads_the_step_that_it_overlaps(void) {
    float x = 0;
    tween_id queue = tween_sequence(.delay = 0);
    tween_wait(0.5f, .parent = queue);
    tween_to(&x, 8, 1, .parent = queue, .delay = 0.5f, .with_previous = true);
    tween_wait(0, .parent = queue, .with_previous = true);
    tween_update(0.25f);
    tween_to(&x, 0, 1, .parent = queue, .delay = -0.5f);
    tween_update(1.25f);
    ASSERT_NEAR(2, x);
    PASS();
}

TEST from_ends_on_a_step_that_its_loop_makes_the_last(void) {
    float x = 100;
    tween_id both = tween_group(.delay = 0);
    tween_to(&x, 9, 1.25f, .parent = tween_sequence(.parent = both, .count = 2));
    tween_to(&x, 14, 1.5f, .parent = both);
    tween_from(&x, -1, 1);
    tween_update(1);
    ASSERT_NEAR(9, x);
    PASS();
}

TEST from_ends_on_a_last_step_of_no_length(void) {
    float x = 100;
    tween_id line = tween_sequence(.delay = 0);
    tween_id first = tween_group(.parent = line);
    tween_to(&x, 9, 0, .parent = line);
    tween_to(&x, 10, 1, .parent = first);
    tween_from(&x, -1, 1);
    tween_update(1);
    ASSERT_NEAR(9, x);
    PASS();
}

static void seek_to_end(tween_id tween, void *other) {
    (void)tween;
    tween_seek(*(tween_id *)other, 100);
}

TEST a_root_that_is_being_finished_loses_with_the_value_of_that_instant(void) {
    float x = 0;
    tween_id nudge = tween_sequence(.paused = true);
    tween_by(&x, 1, 1, .parent = nudge);
    tween_id line = tween_group(.delay = 0);
    tween_to(&x, 8, 2, .parent = line);
    tween_wait(1, .parent = line, .on_complete = seek_to_end, .user = &nudge);
    tween_finish(line);
    ASSERT_NEAR(5, x);
    PASS();
}

TEST a_seek_into_a_later_cycle_leaves_what_starts_there_to_be_played(void) {
    tween_id loop = tween_sequence(.loop = TWEEN_RESTART, .loop_delay = 0.25f);
    tween_wait(0, .parent = loop, .delay = 0.25f, LOGGED("call"));
    tween_seek(loop, 0.75f);
    tween_update(0);
    ASSERT_LOG("call:start call:complete");
    PASS();
}

TEST a_clip_cannot_be_retargeted_past_its_end(void) {
    float beyond = 5;
    add_slide("rise", "hip", 0, 10, 1);
    tween_retarget(tween_animator_play(actor, "rise"), &beyond);
    ASSERT_ERROR(TWEEN_ERROR_STATE, "tween_retarget");
    tween_update(1);
    ASSERT_NEAR(1, tween_animator_time(actor, "rise"));
    PASS();
}

static void pause_given(tween_id tween, void *other) {
    (void)tween;
    tween_pause(*(tween_id *)other);
}

TEST a_skipped_loop_has_had_its_turn_before_a_younger_root_starts(void) {
    float x = 0;
    tween_id loop = tween_to(&x, 8, 0.25f, .count = 3);
    tween_wait(1, .delay = 0.5f, .on_start = pause_given, .user = &loop);
    tween_update(0.75f);
    ASSERT_EQ(2, tween_cycle(loop));
    ASSERT_BITS(0.0f, x);
    PASS();
}

typedef struct level {
    tween_world *world;
    int cancels, cancels_when_destroyed;
} level;

static void leave_level(tween_id tween, void *user) {
    level *self = (level *)user;
    (void)tween;
    if (self->cancels++ == 0) {
        tween_world_destroy(self->world);
        self->cancels_when_destroyed = self->cancels;
    }
}

TEST a_world_destroyed_from_on_cancel_owes_no_callback_afterwards(void) {
    level scene = {tween_world_create(NULL), 0, 0};
    tween_id group = tween_group(.world = scene.world);
    for (int i = 0; i < 3; i++) {
        tween_wait(1, .parent = group, .on_cancel = leave_level, .user = &scene);
    }
    tween_cancel(group);
    ASSERT_EQ(3, scene.cancels_when_destroyed);
    ASSERT_EQ(3, scene.cancels);
    PASS();
}

TEST a_fade_that_undershoots_reports_the_weight_that_is_shown(void) {
    const float time = 0, place[3] = {1, 0, 0};
    tween_channel channel = channel_of("arm", TWEEN_TRANSLATION, 1, &time, place);
    add_clip("reach", &channel, 1);
    tween_animator_play(actor, "reach", .fade = 1, .fade_ease = TWEEN_BACK_IN, .keep = true);
    tween_update(0.25f);
    ASSERT(tween_is_alive(tween_animator_find(actor, "reach")));
    ASSERT_BITS(0.0f, tween_animator_weight(actor, "reach"));
    PASS();
}

TEST the_later_step_writes_once_a_kept_root_gets_its_variable_back(void) {
    float x = 0, y = 0;
    tween_id both = tween_group(.keep = true);
    tween_from_to(&x, 0, 100, 1, .parent = both, .ease = TWEEN_QUAD_IN);
    tween_to(&y, 1, 2, .parent = both);
    tween_from_to(&x, 0, -100, 1, .delay = 0.5f, .parent = both);
    tween_update(0.25f);
    tween_to(&x, 7, 0.125f);
    tween_update(0.625f);
    tween_reverse(both);
    for (int frame = 1; frame <= 4; frame++) {
        tween_update(0.0625f);
        ASSERT_NEAR(-37.5 + 6.25 * frame, x);
    }
    PASS();
}

TEST an_offset_that_is_left_on_keys_of_angles_moves_them_along(void) {
    static const tween_key keys[] = {TWEEN_KEY(0, 0, TWEEN_LINEAR), TWEEN_KEY(1, 0, TWEEN_LINEAR)};
    static const float degrees[] = {0, 80};
    float angle = 0;
    tween_value_keys(&tween_type_degrees, &angle, keys, degrees, 2);
    tween_to(&angle, 5, 0.125f, .additive = true);
    update_times(2, 0.25f);
    ASSERT_NEAR(45, angle);
    PASS();
}

TEST a_sequence_plays_on_past_a_step_that_a_move_has_displaced(void) {
    float a = 0, b = 0;
    tween_id sequence = tween_sequence();
    tween_to(&a, 1, 1, .parent = sequence);
    tween_to(&b, 5, 1, .parent = sequence);
    tween_update(0.5f);
    tween_move_object(&b, &a, sizeof a);
    tween_update(1);
    ASSERT_NEAR(2.75f, a);
    PASS();
}

TEST a_step_that_a_move_has_displaced_never_starts_to_write(void) {
    float a = 0, b = 0;
    tween_id sequence = tween_sequence();
    tween_to(&a, 5, 1, .parent = sequence);
    tween_to(&b, 1, 1, .parent = sequence);
    tween_move_object(&a, &b, sizeof a);
    tween_update(1.5f);
    ASSERT_EQ(5, b);
    PASS();
}

TEST a_displaced_step_does_not_keep_the_later_of_two_others_from_writing(void) {
    float a = 0, b = 0;
    tween_id group = tween_group();
    tween_to(&a, -8, 2, .ease = TWEEN_QUAD_IN, .parent = group);
    tween_to(&b, 1, 2, .parent = group);
    tween_to(&a, 8, 2, .parent = group);
    tween_move_object(&a, &b, sizeof a);
    for (int frame = 1; frame < 4; frame++) {
        tween_update(0.5f);
        ASSERT_NEAR(2.0f * (float)frame, b);
    }
    PASS();
}

TEST a_moved_step_gives_way_to_one_that_is_added_later(void) {
    float a = 0, b = 0;
    tween_id group = tween_group();
    tween_from_to(&a, 0, -8, 2, .ease = TWEEN_QUAD_IN, .parent = group);
    tween_to(&b, 1, 2, .parent = group);
    tween_move_object(&a, &b, sizeof a);
    tween_from_to(&b, 0, 8, 2, .parent = group);
    for (int frame = 1; frame < 4; frame++) {
        tween_update(0.5f);
        ASSERT_NEAR(2.0f * (float)frame, b);
    }
    PASS();
}

TEST a_restart_puts_back_what_a_moved_step_found(void) {
    float a = 0, b = 0;
    tween_id group = tween_group();
    tween_from_to(&a, 0, 1, 1, .parent = group);
    tween_to(&b, 1, 1, .parent = group);
    tween_move_object(&a, &b, sizeof a);
    tween_to(&b, 7, 1, .delay = 2, .parent = group);
    tween_update(2.5f);
    tween_restart(group);
    ASSERT_EQ(0, b);
    PASS();
}

// The endless step hides from the limit how long all the cycles would last.
TEST a_finish_ends_a_loop_that_it_makes_far_too_long(void) {
    for (int count = 70000; count <= 70001; count++) {
        float a = 0, b = 0;
        tween_id outer = tween_sequence(.loop = TWEEN_YOYO, .count = 1000001);
        tween_id group = tween_group(.loop = TWEEN_YOYO, .count = count);
        tween_id inner = tween_group(.parent = outer, .count = count);
        tween_by(&a, 1, 1, .loop = TWEEN_RESTART, .parent = group);
        tween_to(&b, 1, 1e6f, .parent = group);
        tween_wait(1, .loop = TWEEN_RESTART, .parent = inner);
        tween_wait(1e6f, .parent = inner);
        tween_finish(group);
        tween_finish(outer);
        ASSERT_EQ((float)(count % 2), b);
        ASSERT_EQ(0, tween_count());
    }
    PASS();
}

// In flight, the first of two steps is moved onto the variable of the second.
static tween_id tangle(float *a, float *b) {
    tween_id queue = tween_sequence(.keep = true);
    tween_from_to(a, 0, -8, 4, .parent = queue);
    tween_from_to(b, 0, 4, 4, .ease = TWEEN_QUAD_IN, .parent = queue, .with_previous = true);
    tween_update(1);
    tween_move_object(a, b, sizeof *a);
    return queue;
}

TEST a_step_moved_in_flight_gives_way_to_one_that_is_queued_later(void) {
    float a = 0, b = 0;
    tween_id queue = tangle(&a, &b);
    tween_from_to(&b, 0, 8, 2, .parent = queue, .with_previous = true, .ease = TWEEN_CUBIC_IN);
    for (int frame = 1; frame < 4; frame++) {
        tween_update(0.5f);
        ASSERT_NEAR((float)(frame * frame * frame) / 8, b);
    }
    PASS();
}

TEST the_later_of_two_tangled_steps_writes_once_both_have_their_variable_back(void) {
    float a = 0, b = 0;
    tween_id queue = tangle(&a, &b);
    tween_cancel(tween_to(&b, 1, 1));
    tween_pause(queue);
    tween_resume(queue);
    for (int frame = 3; frame < 6; frame++) {
        tween_update(0.5f);
        ASSERT_NEAR((float)(frame * frame) / 16, b);
    }
    PASS();
}

SUITE(regressions_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(takeover_spares_a_paused_root_with_a_head_start);
    RUN_TEST(a_timeline_going_back_through_its_delay_completes_without_its_steps);
    RUN_TEST(a_finish_that_is_called_off_leaves_the_values_of_that_instant);
    RUN_TEST(a_step_keeps_its_place_when_the_queue_forgets_the_one_before);
    RUN_TEST(a_setter_that_commands_its_own_tween_does_not_hang);
    RUN_TEST(skipping_cycles_keeps_the_order_of_callbacks);
    RUN_TEST(from_ends_where_a_yoyo_with_a_given_start_would_return);
    RUN_TEST(a_step_that_yields_to_a_protected_root_reads_the_value_of_its_instant);
    RUN_TEST(a_from_step_sees_a_root_made_after_its_own);
    RUN_TEST(a_newcomer_finds_a_skipped_loop_at_the_start_of_its_cycle);
    RUN_TEST(from_ends_on_the_last_step_of_a_loop_whichever_is_playing);
    RUN_TEST(a_step_added_to_a_running_queue_reads_the_step_that_it_overlaps);
    RUN_TEST(from_ends_on_a_step_that_its_loop_makes_the_last);
    RUN_TEST(from_ends_on_a_last_step_of_no_length);
    RUN_TEST(a_root_that_is_being_finished_loses_with_the_value_of_that_instant);
    RUN_TEST(a_seek_into_a_later_cycle_leaves_what_starts_there_to_be_played);
    RUN_TEST(a_skipped_loop_has_had_its_turn_before_a_younger_root_starts);
    RUN_TEST(a_world_destroyed_from_on_cancel_owes_no_callback_afterwards);
    RUN_TEST(a_sequence_plays_on_past_a_step_that_a_move_has_displaced);
    RUN_TEST(a_step_that_a_move_has_displaced_never_starts_to_write);
    RUN_TEST(a_displaced_step_does_not_keep_the_later_of_two_others_from_writing);
    RUN_TEST(a_moved_step_gives_way_to_one_that_is_added_later);
    RUN_TEST(a_restart_puts_back_what_a_moved_step_found);
    RUN_TEST(a_finish_ends_a_loop_that_it_makes_far_too_long);
    RUN_TEST(a_step_moved_in_flight_gives_way_to_one_that_is_queued_later);
    RUN_TEST(the_later_of_two_tangled_steps_writes_once_both_have_their_variable_back);
    USE_FRESH_ACTOR();
    RUN_TEST(a_clip_cannot_be_retargeted_past_its_end);
    RUN_TEST(a_fade_that_undershoots_reports_the_weight_that_is_shown);
    RUN_TEST(the_later_step_writes_once_a_kept_root_gets_its_variable_back);
    RUN_TEST(an_offset_that_is_left_on_keys_of_angles_moves_them_along);
}
