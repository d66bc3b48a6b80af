// A playing clip is an ordinary tween of its time.
#include "support/clip_kit.h"

static void add_run(void) {
    add_slide("run", "hip", 0, 10, 1);
}

static void count_free(void *count) {
    ++*(int *)count;
}

TEST an_idle_animator_gives_the_rest_pose(void) {
    tween_transform pose[BONES];
    tween_animator_evaluate(actor, pose);
    ASSERT_SAME(tween_rig_rest(rig), pose, sizeof pose);
    ASSERT_EQ(0, tween_count());
    PASS();
}

TEST a_clip_plays_once_and_holds_its_last_pose(void) {
    add_slide("rise", "hip", 2, 10, 1);
    tween_id rise = tween_animator_play(actor, "rise", LOGGED("rise"));
    ASSERT_BITS(2, shown_x(HIP));
    ASSERT_BITS(1, tween_duration(rise));
    tween_update(0.25f);
    ASSERT_NEAR(4, shown_x(HIP));
    ASSERT_NEAR(0.25, tween_animator_time(actor, "rise"));
    ASSERT(tween_equal(rise, tween_animator_find(actor, "rise")));
    tween_update(5);
    ASSERT_LOG("rise:start rise:complete");
    ASSERT_FALSE(tween_is_alive(rise));
    ASSERT_BITS(10, shown_x(HIP));
    PASS();
}

TEST a_clip_loops(void) {
    add_run();
    tween_animator_play(actor, "run", .loop = TWEEN_RESTART, LOGGED("run"));
    tween_update(2.25f);
    ASSERT_NEAR(2.5, shown_x(HIP));
    ASSERT_LOG("run:start run:loop run:loop");
    PASS();
}

TEST a_clip_goes_to_and_fro(void) {
    add_run();
    tween_animator_play(actor, "run", .loop = TWEEN_YOYO, .count = 2, ENDS_LOGGED("run"));
    tween_update(1.25f);
    ASSERT_NEAR(7.5, shown_x(HIP));
    tween_update(1);
    ASSERT_BITS(0, shown_x(HIP));
    ASSERT_LOG("run:complete");
    PASS();
}

TEST a_clip_plays_backward_even_in_an_endless_loop(void) {
    add_run();
    tween_animator_play(actor, "run", .backward = true, .loop = TWEEN_RESTART);
    ASSERT_BITS(10, shown_x(HIP));
    tween_update(3.25f);
    ASSERT_NEAR(7.5, shown_x(HIP));
    PASS();
}

TEST options_set_the_start_the_speed_and_a_pause(void) {
    add_run();
    tween_id run = tween_animator_play(actor, "run", .start = 0.5f, .speed = 0.5f, .paused = true);
    tween_update(1);
    ASSERT_NEAR(5, shown_x(HIP));
    tween_resume(run);
    tween_update(0.5f);
    ASSERT_NEAR(7.5, shown_x(HIP));
    PASS();
}

TEST the_handle_controls_the_clip(void) {
    add_run();
    tween_id run = tween_animator_play(actor, "run", ENDS_LOGGED("run"));
    tween_seek(run, 0.5f);
    ASSERT_NEAR(5, shown_x(HIP));
    tween_pause(run);
    tween_update(1);
    tween_resume(run);
    tween_set_speed(run, 2);
    tween_update(0.1f);
    ASSERT_NEAR(7, shown_x(HIP));
    tween_reverse(run);
    tween_update(0.2f);
    ASSERT_NEAR(3, shown_x(HIP));
    tween_cancel(run);
    ASSERT_BITS(0, shown_x(HIP));
    ASSERT_LOG("run:cancel");
    PASS();
}

TEST a_kept_clip_can_be_played_back(void) {
    add_run();
    tween_id door = tween_animator_play(actor, "run", .keep = true, .layer = 1);
    tween_update(2);
    ASSERT_BITS(10, shown_x(HIP));
    tween_play_backward(door);
    tween_update(0.25f);
    ASSERT_NEAR(7.5, shown_x(HIP));
    PASS();
}

TEST asking_for_the_playing_clip_does_nothing(void) {
    int freed = 0;
    add_run();
    tween_id run = tween_animator_play(actor, "run");
    tween_update(0.5f);
    ASSERT(tween_equal(run,
                       tween_animator_play(actor, "run", .free_user = count_free, .user = &freed)));
    ASSERT_NEAR(5, shown_x(HIP));
    ASSERT_EQ(1, freed);
    ASSERT_FALSE(tween_equal(run, tween_animator_play(actor, "run", .restart = true)));
    ASSERT_BITS(0, shown_x(HIP));
    PASS();
}

TEST asking_for_a_finished_clip_plays_it_again(void) {
    add_run();
    tween_animator_play(actor, "run");
    tween_update(2);
    tween_animator_play(actor, "run");
    tween_update(0.25f);
    ASSERT_NEAR(2.5, shown_x(HIP));
    PASS();
}

TEST a_clip_of_no_length_is_a_pose(void) {
    add_slide("pose", "hip", 3, 3, 0);
    tween_animator_play(actor, "pose", ENDS_LOGGED("pose"));
    tween_update(0);
    ASSERT_LOG("pose:complete");
    ASSERT(tween_is_alive(tween_animator_play(actor, "pose", .loop = TWEEN_RESTART)));
    tween_update(5);
    ASSERT_BITS(3, shown_x(HIP));
    ASSERT_EQ(0, errors.count);
    PASS();
}

static void play_run(tween_id tween, void *user) {
    (void)tween;
    (void)user;
    tween_animator_play(actor, "run", .fade = 1);
}

TEST no_time_is_lost_when_a_callback_plays_the_next_clip(void) {
    add_run();
    add_slide("crouch", "hip", 0, 20, 0.5f);
    tween_animator_play(actor, "crouch", .on_complete = play_run);
    tween_update(0.75f);
    ASSERT_NEAR(0.75 * 20 + 0.25 * 2.5, shown_x(HIP));
    PASS();
}

static void play_again(tween_id tween, void *user) {
    (void)user;
    tween_restart(tween);
}

TEST a_clip_restarted_as_it_completes_stays(void) {
    add_run();
    tween_animator_play(actor, "run", .layer = 1, .fade_out = 0.1f, .on_complete = play_again);
    tween_update(1.5f);
    ASSERT_NEAR(5, shown_x(HIP));
    PASS();
}

TEST animators_share_clips_and_nothing_else(void) {
    add_run();
    tween_animator *other = tween_animator_create(NULL, rig);
    tween_animator_play(actor, "run");
    tween_animator_play(other, "run", .speed = 2);
    tween_update(0.25f);
    ASSERT_NEAR(0.5, tween_animator_time(other, "run"));
    tween_animator_destroy(other);
    ASSERT_NEAR(2.5, shown_x(HIP));
    PASS();
}

TEST bad_requests_are_refused_and_change_nothing(void) {
    int freed = 0;
    add_run();
    add_slide("walk", "hip", 0, 1, 1);
    tween_animator_play(actor, "run", ENDS_LOGGED("run"));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "\"fly\"",
                   tween_animator_play(actor, "fly", .free_user = count_free, .user = &freed));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "NULL", tween_animator_play(NULL, "run"));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "NULL", tween_animator_play_ex(actor, NULL));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "fade",
                   tween_animator_play(actor, "walk", .fade = not_a_number()));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "weight",
                   tween_animator_play(actor, "walk", .weight = -1));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "speed", tween_animator_play(actor, "walk", .speed = -1));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "layer", tween_animator_play(actor, "walk", .layer = -1));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "loop",
                   tween_animator_play(actor, "walk", .loop = TWEEN_INCREMENT));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "count", tween_animator_play(actor, "walk", .count = -1));
    tween_update(0.5f);
    ASSERT_NEAR(5, shown_x(HIP));
    ASSERT_EQ(1, freed);
    ASSERT_LOG("");
    PASS();
}

TEST rounding_never_puts_off_a_step(void) {
    enum { FRAMES = 25 };
    float times[FRAMES], values[FRAMES][3] = {{0}};
    for (int i = 0; i < FRAMES; i++) {
        times[i] = (float)i / 24;
        values[i][0] = (float)i;
    }
    tween_channel channel =
        channel_of("hip", TWEEN_TRANSLATION, FRAMES, times, (const float *)values);
    channel.interpolation = TWEEN_KEYS_STEP;
    add_clip("flip", &channel, 1);
    tween_animator_play(actor, "flip");
    for (int i = 1; i < FRAMES; i++) {
        tween_update(1.0f / 24);
        ASSERT_BITS((float)i, shown_x(HIP));
    }
    PASS();
}

TEST a_clip_begun_part_of_the_way_in_starts_once(void) {
    add_run();
    tween_animator_play(actor, "run", .start = 0.5f, LOGGED("run"));
    tween_update(0.5f);
    ASSERT_LOG("run:start run:complete");
    PASS();
}

TEST a_clip_that_begins_part_of_the_way_in_still_starts(void) {
    add_slide("walk", "hip", 0, 8, 1);
    tween_animator_play(actor, "walk", .start = 0.5f, LOGGED("a"));
    tween_update(0.5f);
    ASSERT_LOG("a:start a:complete");
    PASS();
}

TEST a_clip_that_is_not_there_has_no_tween_weight_or_time(void) {
    ASSERT_FALSE(tween_is_alive(tween_animator_find(actor, "walk")));
    ASSERT_FALSE(tween_is_alive(tween_animator_find(NULL, "walk")));
    ASSERT_BITS(0, tween_animator_weight(actor, NULL));
    ASSERT_BITS(0, tween_animator_time(actor, "walk"));
    ASSERT_EQ(0, errors.count);
    PASS();
}

TEST each_bad_command_names_its_cause(void) {
    add_slide("walk", "hip", 0, 8, 1);
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "clip is NULL", tween_animator_play(actor, NULL));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "start", tween_animator_play(actor, "walk", .start = -1));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "fade_out",
                   tween_animator_play(actor, "walk", .fade_out = -1));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "fade_ease",
                   tween_animator_play(actor, "walk", .fade_ease = TWEEN_EASE_COUNT));
    ASSERT_REFUSED(TWEEN_ERROR_STATE, "not on the animator",
                   tween_animator_fade(actor, "walk", 1, 1));
    tween_animator_stop(actor, "fly", 0);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "no such clip");
    tween_animator_blend(actor, "fly", "walk", 0.5f);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "fly");
    PASS();
}

TEST a_paused_clip_shows_each_time_sought_and_plays_on_from_the_last(void) {
    add_run();
    tween_id run = tween_animator_play(actor, "run", .loop = TWEEN_RESTART, .paused = true);
    for (int i = 0; i < 20; i++) {
        int cycle = i * 7 % 5;
        float time = random_between(0.01f, 0.7f);
        tween_seek(run, (float)cycle + time);
        ASSERT_NEAR(10 * time, shown_x(HIP));
        ASSERT_EQ(cycle, tween_cycle(run));
    }
    tween_seek(run, 1.5f);
    tween_resume(run);
    tween_update(0.75f);
    ASSERT_NEAR(2.5, shown_x(HIP));
    PASS();
}

SUITE(animator_playing_suite) {
    USE_FRESH_ACTOR();
    RUN_TEST(an_idle_animator_gives_the_rest_pose);
    RUN_TEST(a_clip_plays_once_and_holds_its_last_pose);
    RUN_TEST(a_clip_loops);
    RUN_TEST(a_clip_goes_to_and_fro);
    RUN_TEST(a_clip_plays_backward_even_in_an_endless_loop);
    RUN_TEST(options_set_the_start_the_speed_and_a_pause);
    RUN_TEST(the_handle_controls_the_clip);
    RUN_TEST(a_kept_clip_can_be_played_back);
    RUN_TEST(asking_for_the_playing_clip_does_nothing);
    RUN_TEST(asking_for_a_finished_clip_plays_it_again);
    RUN_TEST(a_clip_of_no_length_is_a_pose);
    RUN_TEST(no_time_is_lost_when_a_callback_plays_the_next_clip);
    RUN_TEST(a_clip_restarted_as_it_completes_stays);
    RUN_TEST(animators_share_clips_and_nothing_else);
    RUN_TEST(bad_requests_are_refused_and_change_nothing);
    RUN_TEST(rounding_never_puts_off_a_step);
    RUN_TEST(a_clip_begun_part_of_the_way_in_starts_once);
    RUN_TEST(a_clip_that_begins_part_of_the_way_in_still_starts);
    RUN_TEST(a_clip_that_is_not_there_has_no_tween_weight_or_time);
    RUN_TEST(each_bad_command_names_its_cause);
    RUN_TEST(a_paused_clip_shows_each_time_sought_and_plays_on_from_the_last);
}
