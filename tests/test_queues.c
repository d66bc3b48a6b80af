// A root sequence takes more steps while it plays.
#include "support/actions.h"
#include "support/vectors.h"

TEST a_playing_sequence_takes_steps_at_its_end(void) {
    float x = 0;
    tween_id queue = tween_sequence(ENDS_LOGGED("q"));
    tween_to(&x, 8, 1, .parent = queue);
    tween_update(0.5f);
    tween_to(&x, 16, 1, .parent = queue);
    tween_update(0.25f);
    ASSERT_NEAR(6, x);
    tween_update(0.5f);
    ASSERT_NEAR(10, x);
    tween_update(0.75f);
    ASSERT_LOG("q:complete");
    PASS();
}

TEST a_queue_takes_timelines_which_take_steps_until_they_start(void) {
    float x = 0, y = 0;
    tween_id queue = tween_sequence();
    tween_wait(1, .parent = queue);
    tween_update(0.25f);
    tween_id group = tween_group(.parent = queue);
    tween_update(0.25f);
    with_two_steps(group, &x, &y);
    tween_update(1);
    ASSERT_NEAR(5, x);
    ASSERT_NEAR(10, y);
    ASSERT_REFUSED(TWEEN_ERROR_STATE, "started", tween_wait(1, .parent = group));
    PASS();
}

TEST groups_loops_and_nested_sequences_take_no_steps_once_started(void) {
    tween_id timelines[4];
    timelines[0] = tween_group();
    timelines[1] = tween_sequence(.loop = TWEEN_RESTART);
    timelines[2] = tween_sequence(.count = 2);
    timelines[3] = tween_sequence(.parent = tween_sequence());
    for (int i = 0; i < COUNT_OF(timelines); i++) {
        tween_wait(1, .parent = timelines[i]);
    }
    tween_update(0);
    for (int i = 0; i < COUNT_OF(timelines); i++) {
        ASSERT_REFUSED(TWEEN_ERROR_STATE, "started", tween_wait(1, .parent = timelines[i]));
    }
    PASS();
}

TEST a_timeline_takes_steps_while_it_waits_or_is_paused_unplayed(void) {
    float v[4] = {0};
    tween_id delayed = tween_group(.delay = 1), paused = tween_group(.paused = true);
    tween_update(0.5f);
    with_two_steps(delayed, &v[0], &v[1]);
    with_two_steps(paused, &v[2], &v[3]);
    tween_resume(paused);
    tween_update(0.75f);
    ASSERT_NEAR(2.5, v[0]);
    ASSERT_NEAR(7.5, v[2]);
    PASS();
}

TEST nothing_added_starts_behind_the_playhead(void) {
    float overlapping = 0, beside = 0;
    tween_id first = tween_sequence(), second = tween_sequence();
    tween_wait(2, .parent = first);
    tween_wait(2, .parent = second);
    tween_update(1);
    tween_to(&overlapping, 8, 1, .parent = first, .delay = -2);
    tween_to(&beside, 8, 1, .parent = second, .with_previous = true);
    tween_update(0.25f);
    ASSERT_NEAR(2, overlapping);
    ASSERT_NEAR(2, beside);
    PASS();
}

TEST a_completed_kept_queue_plays_on(void) {
    float x = 0;
    tween_id queue = tween_sequence(.keep = true, ENDS_LOGGED("q"));
    for (int round = 0; round < 3; round++) {
        tween_update(10);
        ASSERT_LOG("q:complete");
        ASSERT_FALSE(tween_is_playing(queue));
        tween_by(&x, 8, 1, .parent = queue);
        ASSERT(tween_is_playing(queue));
        tween_update(0.25f);
        ASSERT_NEAR(8 * round + 2, x);
    }
    PASS();
}

static void queue_a_step(tween_id tween, void *queue) {
    (void)tween;
    tween_wait(1, .parent = *(tween_id *)queue, .on_complete = queue_a_step, .user = queue);
    log_word("step", "queued");
}

TEST a_last_step_may_queue_the_next_and_no_time_is_lost(void) {
    tween_id queue = tween_sequence(ENDS_LOGGED("q"));
    tween_wait(1, .parent = queue, .on_complete = queue_a_step, .user = &queue);
    tween_update(3.5f);
    ASSERT_LOG("step:queued step:queued step:queued");
    tween_update(0.5f);
    ASSERT_LOG("step:queued");
    PASS();
}

TEST a_queue_forgets_finished_steps_and_cannot_be_rewound_past_them(void) {
    float x = 0, y = 0;
    tween_id queue = tween_sequence();
    tween_id finished = tween_to(&x, 8, 1, .parent = queue, ENDS_LOGGED("a"));
    tween_to(&y, 8, 1, .parent = queue);
    tween_update(1.5f);
    ASSERT(tween_is_alive(finished));
    tween_wait(1, .parent = queue);
    ASSERT_FALSE(tween_is_alive(finished));
    tween_restart(queue);
    tween_update(0.25f);
    ASSERT_BITS(8, x);
    ASSERT_NEAR(2, y);
    ASSERT_LOG("a:complete");
    PASS();
}

TEST a_queue_does_not_grow(void) {
    const tween_world_desc desc = {6, NULL, 0};
    tween_world *world = tween_world_create(&desc);
    float x = 0;
    tween_id queue = tween_sequence(.world = world);
    tween_wait(0.5f, .parent = queue);
    for (int i = 0; i < 500; i++) {
        tween_by(&x, 1, 1, .parent = tween_group(.parent = queue));
        tween_world_update(world, 1);
    }
    tween_world_destroy(world);
    ASSERT_NEAR(499.5, x);
    PASS();
}

TEST a_step_added_over_the_playing_one_takes_its_variable(void) {
    float x = 0;
    tween_id queue = tween_sequence();
    tween_to(&x, 8, 4, .parent = queue);
    tween_update(1);
    tween_to(&x, -2, 1, .parent = queue, .with_previous = true);
    tween_update(0.5f);
    ASSERT_NEAR(0, x);
    tween_update(1.5f);
    ASSERT_NEAR(6, x); // the first step shows again
    PASS();
}

TEST a_step_beside_an_endless_one_starts_at_the_playhead(void) {
    float x = 0, y = 0;
    tween_id queue = tween_sequence();
    tween_wait(1, .parent = queue, .loop = TWEEN_RESTART);
    tween_update(10);
    tween_to(&x, 8, 1, .parent = queue, .with_previous = true);
    tween_to(&y, 8, 2, .parent = queue, .with_previous = true);
    tween_update(0.5f);
    ASSERT_NEAR(4, x);
    ASSERT_NEAR(2, y);
    PASS();
}

TEST a_queue_that_plays_backward_forgets_nothing(void) {
    float x = 0, y = 0;
    tween_id queue = with_two_steps(tween_sequence(), &x, &y);
    tween_update(1.5f);
    tween_reverse(queue);
    tween_wait(1, .parent = queue);
    tween_update(1);
    ASSERT_NEAR(5, x);
    ASSERT_NEAR(0, y);
    PASS();
}

TEST a_waiting_timeline_that_grows_puts_off_the_steps_behind_it(void) {
    float x = 0;
    tween_id queue = tween_sequence(), later;
    tween_wait(1, .parent = queue);
    tween_update(0.5f);
    later = tween_group(.parent = queue);
    tween_to(&x, 8, 1, .parent = queue);
    tween_wait(2, .parent = later);
    tween_wait(1, .parent = later);
    tween_update(3);
    ASSERT_NEAR(4, x);
    PASS();
}

TEST a_kept_queue_that_lost_everything_plays_its_next_step(void) {
    float x = 0;
    tween_id moves = tween_sequence(.keep = true);
    tween_by(&x, 32, 0.2f, .parent = moves);
    tween_update(0.1f);
    tween_to(&x, 0, 0.1f); // a knockback
    tween_update(1);
    tween_by(&x, 32, 0.2f, .parent = moves);
    tween_update(1);
    ASSERT_EQ(32.0f, x);
    PASS();
}

static void count_release(void *count) {
    ++*(int *)count;
}

TEST a_queue_in_a_full_world_makes_room_even_if_its_steps_have_a_free_user(void) {
    const tween_world_desc desc = {2, NULL, 0};
    tween_world *world = tween_world_create(&desc);
    tween_id queue = tween_sequence(.keep = true, .world = world);
    float x = 0;
    int released = 0;
    for (int i = 0; i < 4; i++) {
        tween_by(&x, 1, 0.1f, .parent = queue, .free_user = count_release, .user = &released);
        tween_world_update(world, 1);
    }
    tween_world_destroy(world);
    ASSERT_NEAR(4, x);
    ASSERT_EQ(4, released);
    PASS();
}

// The world is full at each first try, since the step before has yet to be released.
TEST a_step_that_has_to_wait_for_its_slot_is_the_step_that_was_asked_for(void) {
    static const float red[4] = {1, 0, 0, 1}, blue[4] = {0, 0, 1, 1};
    const tween_world_desc desc = {2, NULL, 0};
    tween_world *world = tween_world_create(&desc);
    tween_id queue = tween_sequence(.keep = true, .world = world);
    float x = 10, color[4] = {1, 0, 0, 1}, halfway[4], seen_x;
    int released = 0;
    tween_wait(1, .parent = queue, .free_user = count_release, .user = &released);
    tween_world_update(world, 1);
    tween_to(&x, 8, 4, .parent = queue, .relative = true, .per_second = true,
             .free_user = count_release, .user = &released);
    tween_world_update(world, 1);
    seen_x = x;
    tween_world_update(world, 1);
    tween_color(color, 0, 0, 1, 1, 2, .parent = queue, .color_space = TWEEN_OKLAB);
    tween_world_update(world, 1);
    tween_world_destroy(world);
    tween_color_mix(halfway, red, blue, 0.5f, TWEEN_OKLAB);
    ASSERT_NEAR(14, seen_x);
    ASSERT_FLOATS(halfway, color, 4, 1e-4);
    ASSERT_EQ(2, released);
    PASS();
}

SUITE(queues_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(a_playing_sequence_takes_steps_at_its_end);
    RUN_TEST(a_queue_takes_timelines_which_take_steps_until_they_start);
    RUN_TEST(groups_loops_and_nested_sequences_take_no_steps_once_started);
    RUN_TEST(a_timeline_takes_steps_while_it_waits_or_is_paused_unplayed);
    RUN_TEST(nothing_added_starts_behind_the_playhead);
    RUN_TEST(a_completed_kept_queue_plays_on);
    RUN_TEST(a_last_step_may_queue_the_next_and_no_time_is_lost);
    RUN_TEST(a_queue_forgets_finished_steps_and_cannot_be_rewound_past_them);
    RUN_TEST(a_queue_does_not_grow);
    RUN_TEST(a_step_added_over_the_playing_one_takes_its_variable);
    RUN_TEST(a_step_beside_an_endless_one_starts_at_the_playhead);
    RUN_TEST(a_queue_that_plays_backward_forgets_nothing);
    RUN_TEST(a_waiting_timeline_that_grows_puts_off_the_steps_behind_it);
    RUN_TEST(a_kept_queue_that_lost_everything_plays_its_next_step);
    RUN_TEST(a_queue_in_a_full_world_makes_room_even_if_its_steps_have_a_free_user);
    RUN_TEST(a_step_that_has_to_wait_for_its_slot_is_the_step_that_was_asked_for);
}
