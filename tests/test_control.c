// Pause, cancel, finish, seek, restart, direction and speed.
#include "support/actions.h"
#include "support/numbers.h"
#include "support/support.h"

TEST pause_stops_the_playhead_and_resume_goes_on_from_there(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1, .delay = 0.5f);
    for (int round = 0; round < 4; round++) {
        tween_update(0.25f);
        tween_pause(slide);
        tween_pause(slide);
        tween_update(10);
        tween_resume(slide);
        tween_resume(slide);
    }
    ASSERT_NEAR(4, x);
    PASS();
}

TEST a_root_made_paused_starts_when_resumed(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1, .paused = true, LOGGED("a"));
    tween_update(10);
    ASSERT_LOG("");
    x = 4;
    tween_resume(slide);
    tween_update(0.25f);
    ASSERT_NEAR(5, x);
    ASSERT_LOG("a:start");
    PASS();
}

TEST cancel_never_writes(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1);
    tween_update(0.25f);
    x = -1;
    tween_cancel(slide);
    tween_update(1);
    ASSERT_BITS(-1, x);
    ASSERT_FALSE(tween_is_alive(slide));
    PASS();
}

TEST cancel_is_safe_on_memory_already_freed(void) {
    float *position = (float *)calloc(2, sizeof(float));
    tween_id steps = with_two_steps(tween_sequence(), position, position + 1);
    tween_update(0.5f);
    free(position);
    tween_cancel(steps);
    tween_update(1);
    ASSERT_LOG("a:start a:cancel b:cancel");
    PASS();
}

TEST finish_runs_to_the_end_now_with_callbacks_paused_or_not(void) {
    for (int paused = 0; paused <= 1; paused++) {
        float x = 0, y = 0;
        tween_id cutscene = tween_sequence(.delay = 1, .paused = paused, LOGGED("s"));
        tween_finish(with_two_steps(cutscene, &x, &y));
        ASSERT_BITS(10, x);
        ASSERT_BITS(20, y);
        ASSERT_LOG("s:start a:start a:complete b:start b:complete s:complete");
        ASSERT_FALSE(tween_is_alive(cutscene));
    }
    PASS();
}

TEST finish_runs_every_remaining_cycle_and_moves_no_other_root(void) {
    float x = 0, bystander = 0;
    tween_id slide = tween_to(&x, 8, 1, .loop = TWEEN_YOYO, .count = 4, LOGGED("a"));
    tween_to(&bystander, 8, 2);
    tween_update(0.5f);
    tween_finish(slide);
    ASSERT_LOG("a:start a:loop a:loop a:loop a:complete");
    ASSERT_BITS(0, x);
    tween_update(0.5f);
    ASSERT_NEAR(4, bystander);
    PASS();
}

TEST finish_goes_in_the_direction_of_play(void) {
    float x = 1;
    tween_id slide = tween_to(&x, 8, 1, ENDS_LOGGED("a"));
    tween_update(0.5f);
    tween_reverse(slide);
    tween_finish(slide);
    ASSERT_BITS(1, x);
    ASSERT_LOG("a:complete");
    PASS();
}

TEST finish_ends_what_is_endless_with_its_current_or_first_cycle(void) {
    float returning = 1, leaving = 1, idle = 1;
    tween_id yoyo = tween_to(&returning, 8, 1, .loop = TWEEN_YOYO);
    tween_id group = tween_group();
    tween_to(&leaving, 8, 2, .parent = group, .loop = TWEEN_YOYO);
    tween_to(&idle, 8, 1, .parent = group, .delay = 10, .loop = TWEEN_YOYO, LOGGED("idle"));
    tween_update(5.5f);
    tween_finish(yoyo);
    tween_finish(group);
    ASSERT_BITS(1, returning);
    ASSERT_BITS(8, leaving);
    ASSERT_BITS(8, idle);
    ASSERT_LOG("idle:start idle:complete");
    ASSERT_EQ(0, tween_count());
    PASS();
}

TEST finish_runs_through_a_pause_made_on_the_way(void) {
    tween_id cutscene = tween_sequence(ENDS_LOGGED("s"));
    tween_wait(1, .parent = cutscene, .on_complete = pause_other, .user = &cutscene);
    tween_wait(1, .parent = cutscene);
    tween_finish(cutscene);
    ASSERT_LOG("s:complete");
    PASS();
}

TEST finish_stops_if_a_callback_restarts_the_root(void) {
    float x = 0;
    tween_finish(tween_to(&x, 8, 1, .on_complete = restart_self));
    tween_update(0.25f);
    ASSERT_NEAR(2, x);
    PASS();
}

TEST seek_sets_the_values_now_without_callbacks(void) {
    float x = 0, y = 0;
    tween_id steps = with_two_steps(tween_sequence(.on_update = log_update, LOGGED("s")), &x, &y);
    tween_seek(steps, 1.5f);
    ASSERT_BITS(10, x);
    ASSERT_NEAR(10, y);
    tween_seek(steps, 0.5f);
    ASSERT_NEAR(5, x);
    ASSERT_BITS(0, y);
    ASSERT_LOG("");
    PASS();
}

TEST a_call_that_a_seek_passes_is_not_made_later(void) {
    tween_id steps = tween_sequence();
    tween_wait(0, .parent = steps, .delay = 2, LOGGED("call"));
    tween_wait(3, .parent = steps);
    tween_update(1);
    tween_seek(steps, 4);
    tween_update(0.5f);
    ASSERT_LOG("");
    ASSERT_NEAR(4.5, tween_time(steps));
    PASS();
}

TEST what_starts_at_the_time_sought_runs_when_it_plays_on(void) {
    float x = 0, y = 0;
    tween_id steps = with_two_steps(tween_sequence(), &x, &y);
    tween_id call = tween_wait(0, .parent = steps, .with_previous = true, ENDS_LOGGED("call"));
    tween_seek(steps, tween_start_time(call));
    ASSERT_LOG("");
    tween_update(0);
    ASSERT_LOG("b:start call:complete");
    PASS();
}

TEST a_root_sought_to_its_end_completes_when_it_plays_on(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 0.3f, 1, ENDS_LOGGED("a"));
    tween_seek(slide, 100);
    ASSERT_BITS(0.3f, x);
    ASSERT_NEAR(1, tween_time(slide));
    ASSERT_LOG("");
    tween_update(0);
    ASSERT_LOG("a:complete");
    PASS();
}

TEST seek_leaves_a_root_paused_or_playing(void) {
    float x = 0, y = 0;
    tween_id paused = tween_to(&x, 8, 1, .paused = true), playing = tween_to(&y, 8, 1);
    tween_seek(paused, 0.25f);
    tween_seek(playing, 0.25f);
    tween_update(0.25f);
    ASSERT_NEAR(2, x);
    ASSERT_NEAR(4, y);
    tween_seek(paused, -5);
    ASSERT_NEAR(0, x);
    ASSERT(tween_is_paused(paused));
    PASS();
}

TEST a_completed_kept_root_plays_on_after_a_seek(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1, .keep = true);
    tween_update(2);
    tween_seek(slide, 0.25f);
    tween_update(0.25f);
    ASSERT_NEAR(4, x);
    PASS();
}

TEST seek_finds_a_far_cycle(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1, .delay = 1, .loop = TWEEN_YOYO, LOGGED("a"));
    tween_seek(slide, 1000002.25f);
    ASSERT_NEAR(6, x);
    ASSERT_LOG("");
    PASS();
}

TEST seek_and_restart_first_give_back_what_each_variable_held(void) {
    float x = 1, y = 2;
    tween_id steps = with_two_steps(tween_sequence(.delay = 1, .keep = true), &x, &y);
    tween_update(5);
    x = y = 100;
    tween_seek(steps, 0.5f);
    ASSERT_BITS(1, x);
    ASSERT_BITS(2, y);
    tween_update(5);
    tween_restart(steps);
    ASSERT_BITS(1, x);
    ASSERT_BITS(2, y);
    PASS();
}

TEST restart_goes_back_to_time_zero_forward_and_playing(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1, .delay = 0.5f, LOGGED("a"));
    tween_update(1.25f);
    tween_reverse(slide);
    tween_pause(slide);
    tween_restart(slide);
    ASSERT_BITS(0, tween_time(slide));
    ASSERT(tween_is_playing(slide) && !tween_is_backward(slide));
    tween_update(0.75f);
    ASSERT_NEAR(2, x);
    ASSERT_LOG("a:start a:start");
    PASS();
}

TEST play_forward_and_backward_are_safe_to_call_every_frame(void) {
    float x = 0;
    tween_id hover = tween_to(&x, 8, 1, .keep = true, .paused = true, LOGGED("a"));
    for (int backward = 0; backward <= 1; backward++) {
        for (int frame = 1; frame <= 6; frame++) {
            (backward ? tween_play_backward : tween_play_forward)(hover);
            tween_update(0.25f);
            int travelled = frame < 4 ? 2 * frame : 8;
            ASSERT_NEAR(backward ? 8 - travelled : travelled, x);
        }
        ASSERT_LOG("a:start a:complete");
    }
    PASS();
}

TEST playing_toward_the_end_at_which_it_is_paused_does_nothing(void) {
    tween_id timer = tween_wait(1, .paused = true, LOGGED("a"));
    tween_play_backward(timer);
    tween_update(1);
    ASSERT(tween_is_paused(timer));
    tween_seek(timer, 1);
    tween_play_forward(timer);
    tween_update(1);
    ASSERT(tween_is_paused(timer));
    ASSERT_LOG("");
    PASS();
}

TEST going_backward_a_root_completes_at_time_zero_after_its_delay(void) {
    float x = 1;
    tween_id slide = tween_to(&x, 8, 1, .delay = 1, ENDS_LOGGED("a"));
    tween_update(1.5f);
    tween_play_backward(slide);
    tween_update(1.25f);
    ASSERT_BITS(1, x);
    ASSERT_LOG("");
    tween_update(0.25f);
    ASSERT_LOG("a:complete");
    PASS();
}

TEST reverse_turns_a_root_round_where_it_is(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 16, 1, .ease = TWEEN_QUAD_IN, .count = 2);
    tween_update(1.25f);
    tween_reverse(slide);
    tween_update(0.75f);
    ASSERT_NEAR(4, x);
    tween_reverse(slide);
    tween_update(0.25f);
    ASSERT_NEAR(9, x);
    PASS();
}

TEST speed_counts_from_this_instant_on(void) {
    const float speeds[] = {1, 2, 0, 0.5f}, expected[] = {1, 3, 3, 3.5f};
    float x = 0;
    tween_id slide = tween_to(&x, 8, 8);
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        tween_set_speed(slide, speeds[i]);
        tween_update(1);
        ASSERT_NEAR(expected[i], x);
        ASSERT_BITS(speeds[i], tween_speed(slide));
    }
    PASS();
}

TEST speed_scales_delays_steps_and_backward_play(void) {
    float x = 0, y = 0;
    tween_id steps = with_two_steps(tween_sequence(.delay = 1), &x, &y);
    tween_set_speed(steps, 4);
    tween_update(0.625f);
    ASSERT_NEAR(10, y);
    tween_reverse(steps);
    tween_update(0.25f);
    ASSERT_NEAR(5, x);
    ASSERT_NEAR(3, tween_duration(steps));
    PASS();
}

static void double_the_speed(tween_id tween, void *other) {
    (void)tween;
    tween_set_speed(*(tween_id *)other, 2);
}

TEST speed_set_in_a_callback_counts_from_its_instant(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 8);
    tween_wait(1, .on_complete = double_the_speed, .user = &slide);
    tween_update(3);
    ASSERT_NEAR(5, x);
    PASS();
}

TEST pausing_and_resuming_a_completed_root_does_not_replay_it(void) {
    float x = 0;
    tween_id kept = tween_to(&x, 8, 1, .keep = true, LOGGED("a"));
    tween_update(1);
    tween_pause(kept);
    tween_play_forward(kept);
    tween_resume(kept);
    x = 3;
    tween_update(1);
    ASSERT_FALSE(tween_is_paused(kept) || tween_is_playing(kept));
    ASSERT_BITS(3, x);
    ASSERT_LOG("a:start a:complete");
    PASS();
}

TEST a_paused_root_of_no_length_can_be_seeked_and_played(void) {
    tween_id call = tween_wait(0, .paused = true, LOGGED("a"));
    tween_seek(call, 0);
    tween_play_forward(call);
    tween_update(0);
    ASSERT_LOG("a:start a:complete");
    PASS();
}

TEST a_pause_from_a_callback_catches_a_loop_among_its_skipped_cycles(void) {
    float x = 0;
    tween_id blink = tween_to(&x, 8, 1, .loop = TWEEN_RESTART);
    tween_wait(100.25f, .on_complete = pause_other, .user = &blink);
    tween_update(200);
    ASSERT_NEAR(2, x);
    ASSERT_EQ(100, tween_cycle(blink));
    PASS();
}

TEST a_timeline_can_be_cancelled_among_the_skipped_cycles_of_a_step(void) {
    tween_id scene = tween_sequence(ENDS_LOGGED("a"));
    tween_wait(1, .parent = scene, .count = 150, ENDS_LOGGED("b"));
    tween_wait(100.25f, .on_complete = cancel_other, .user = &scene);
    tween_update(200);
    ASSERT_LOG("b:cancel a:cancel");
    PASS();
}

TEST a_seek_to_a_late_label_does_not_complete_the_step_before(void) {
    tween_id scene = tween_sequence(.keep = true), lines[200];
    int completions = 0;
    for (int i = 0; i < 200; i++) {
        lines[i] =
            tween_wait(3.3f, .parent = scene, .on_complete = count_call, .user = &completions);
    }
    for (int i = 0; i < 200; i++) {
        tween_seek(scene, tween_start_time(lines[i]));
        tween_update(1.0f / 60);
    }
    ASSERT_EQ(0, completions);
    PASS();
}

// Two tweens alike, but that the second is heard at every write and every cycle, so that nothing
// can be left out for it.
typedef struct twins {
    float values[2];
    tween_id ids[2];
    int completions[2];
} twins;

static void ignore_value(float value, void *user) {
    (void)value, (void)user;
}

static void ignore_call(tween_id tween, void *user) {
    (void)tween, (void)user;
}

// The bits of `variant` choose the options.
static void make_twins(twins *pair, int variant) {
    static const tween_loop loops[] = {TWEEN_ONCE, TWEEN_RESTART, TWEEN_YOYO, TWEEN_INCREMENT};
    for (int i = 0; i < 2; i++) {
        pair->completions[i] = 0;
        pair->ids[i] = tween_from_to(
            &pair->values[i], 3, 11, 0.75f, .loop = loops[variant & 3],
            .count = variant & 4 ? 3 : 0, .ease = variant & 8 ? TWEEN_BACK_OUT : TWEEN_LINEAR,
            .delay = variant & 16 ? 0.25f : 0, .loop_delay = variant & 32 ? 0.125f : 0,
            .paused = (variant & 64) != 0, .keep = (variant & 128) != 0,
            .set_float = i ? ignore_value : NULL, .on_loop = i ? ignore_call : NULL,
            .on_complete = count_call, .user = &pair->completions[i]);
    }
}

static greatest_test_res check_twins(const twins *pair) {
    ASSERT_ALIKE(pair->values[1], pair->values[0]);
    ASSERT_BITS(tween_time(pair->ids[1]), tween_time(pair->ids[0]));
    ASSERT_EQ(tween_cycle(pair->ids[1]), tween_cycle(pair->ids[0]));
    ASSERT_EQ(pair->completions[1], pair->completions[0]);
    PASS();
}

TEST a_seek_does_the_same_whether_or_not_anyone_listens(void) {
    static twins pair;
    for (int variant = 0; variant < 256; variant++) {
        make_twins(&pair, variant);
        for (int round = 0; round < 24; round++) {
            float time = round % 3 ? random_between(0, 3) : (float)round / 12;
            tween_seek(pair.ids[0], time);
            tween_seek(pair.ids[1], time);
            CHECK_CALL(check_twins(&pair));
            tween_update(round % 2 ? random_between(0, 0.5f) : 0);
            CHECK_CALL(check_twins(&pair));
        }
        tween_cancel_all();
    }
    PASS();
}

TEST a_seek_keeps_an_offset_on_top(void) {
    float x = 0;
    tween_id slide = tween_to(&x, 8, 1, .paused = true);
    tween_seek(slide, 0.25f);
    tween_by(&x, 100, 1, .additive = true);
    tween_update(0.5f);
    tween_seek(slide, 0.5f);
    ASSERT_NEAR(54, x);
    PASS();
}

TEST a_loop_plays_the_same_whether_or_not_anyone_listens(void) {
    static twins pair;
    for (int variant = 0; variant < 64; variant++) {
        make_twins(&pair, variant);
        tween_pause(pair.ids[1]);
        for (int frame = 0; frame < 40; frame++) {
            float dt = frame % 10 == 9 ? 2 : (float)(frame % 4) * 0.125f;
            for (int turn = 0; turn < 2; turn++) { // apart, so that no two edges share an instant
                tween_update(dt);
                tween_pause(pair.ids[turn]);
                tween_resume(pair.ids[!turn]);
            }
            CHECK_CALL(check_twins(&pair));
        }
        tween_cancel_all();
    }
    PASS();
}

static int64_t cycle_noted;

static void note_cycle(tween_id tween, void *loop) {
    (void)tween;
    cycle_noted = tween_cycle(*(tween_id *)loop);
}

TEST what_ends_with_a_cycle_comes_before_the_next_cycle(void) {
    float x = 0;
    tween_id loop = tween_to(&x, 8, 1, .loop = TWEEN_RESTART);
    tween_wait(2, .on_complete = note_cycle, .user = &loop);
    for (int frame = 0; frame < 6; frame++) {
        tween_update(0.375f);
    }
    ASSERT_EQ(1, cycle_noted);
    ASSERT_EQ(2, tween_cycle(loop));
    PASS();
}

SUITE(control_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(pause_stops_the_playhead_and_resume_goes_on_from_there);
    RUN_TEST(a_root_made_paused_starts_when_resumed);
    RUN_TEST(cancel_never_writes);
    RUN_TEST(cancel_is_safe_on_memory_already_freed);
    RUN_TEST(finish_runs_to_the_end_now_with_callbacks_paused_or_not);
    RUN_TEST(finish_runs_every_remaining_cycle_and_moves_no_other_root);
    RUN_TEST(finish_goes_in_the_direction_of_play);
    RUN_TEST(finish_ends_what_is_endless_with_its_current_or_first_cycle);
    RUN_TEST(finish_runs_through_a_pause_made_on_the_way);
    RUN_TEST(finish_stops_if_a_callback_restarts_the_root);
    RUN_TEST(seek_sets_the_values_now_without_callbacks);
    RUN_TEST(a_call_that_a_seek_passes_is_not_made_later);
    RUN_TEST(what_starts_at_the_time_sought_runs_when_it_plays_on);
    RUN_TEST(a_root_sought_to_its_end_completes_when_it_plays_on);
    RUN_TEST(seek_leaves_a_root_paused_or_playing);
    RUN_TEST(a_completed_kept_root_plays_on_after_a_seek);
    RUN_TEST(seek_finds_a_far_cycle);
    RUN_TEST(seek_and_restart_first_give_back_what_each_variable_held);
    RUN_TEST(restart_goes_back_to_time_zero_forward_and_playing);
    RUN_TEST(play_forward_and_backward_are_safe_to_call_every_frame);
    RUN_TEST(playing_toward_the_end_at_which_it_is_paused_does_nothing);
    RUN_TEST(going_backward_a_root_completes_at_time_zero_after_its_delay);
    RUN_TEST(reverse_turns_a_root_round_where_it_is);
    RUN_TEST(speed_counts_from_this_instant_on);
    RUN_TEST(speed_scales_delays_steps_and_backward_play);
    RUN_TEST(speed_set_in_a_callback_counts_from_its_instant);
    RUN_TEST(pausing_and_resuming_a_completed_root_does_not_replay_it);
    RUN_TEST(a_paused_root_of_no_length_can_be_seeked_and_played);
    RUN_TEST(a_pause_from_a_callback_catches_a_loop_among_its_skipped_cycles);
    RUN_TEST(a_timeline_can_be_cancelled_among_the_skipped_cycles_of_a_step);
    RUN_TEST(a_seek_to_a_late_label_does_not_complete_the_step_before);
    RUN_TEST(a_seek_does_the_same_whether_or_not_anyone_listens);
    RUN_TEST(a_seek_keeps_an_offset_on_top);
    RUN_TEST(a_loop_plays_the_same_whether_or_not_anyone_listens);
    RUN_TEST(what_ends_with_a_cycle_comes_before_the_next_cycle);
}
