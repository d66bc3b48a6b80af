// Switching, crossfading and weighing clips.
#include "support/clip_kit.h"

// Each holds the hip's x at the number that it is named for.
static void add_constants(void) {
    add_slide("0", "hip", 0, 0, 1);
    add_slide("10", "hip", 10, 10, 1);
    add_slide("50", "hip", 50, 50, 1);
}

static tween_id fade_to(const char *clip, float fade) {
    return tween_animator_play(actor, clip, .loop = TWEEN_RESTART, .fade = fade);
}

TEST a_switch_is_at_once(void) {
    add_constants();
    tween_animator_play(actor, "10", ENDS_LOGGED("10"));
    fade_to("50", 0);
    ASSERT_BITS(50, shown_x(HIP));
    ASSERT_LOG("10:cancel");
    ASSERT_EQ(1, tween_count());
    PASS();
}

TEST a_fade_may_be_asked_for_every_frame(void) {
    add_constants();
    fade_to("0", 0);
    for (int i = 1; i <= 4; i++) {
        fade_to("10", 0.2f);
        tween_update(0.05f);
        ASSERT_NEAR(2.5 * i, shown_x(HIP));
    }
    ASSERT_BITS(1, tween_animator_weight(actor, "10"));
    PASS();
}

TEST a_finished_clip_fades_from_its_last_pose(void) {
    add_constants();
    add_slide("rise", "hip", 0, 10, 1);
    tween_animator_play(actor, "rise");
    tween_update(3);
    fade_to("0", 1);
    tween_update(0.25f);
    ASSERT_NEAR(7.5, shown_x(HIP));
    PASS();
}

TEST a_replaced_clip_moves_on_but_never_completes(void) {
    add_constants();
    add_slide("rise", "hip", 0, 10, 1);
    tween_id rise = tween_animator_play(actor, "rise", ENDS_LOGGED("rise"));
    tween_update(0.5f);
    fade_to("0", 1);
    ASSERT_LOG("rise:cancel");
    ASSERT_FALSE(tween_is_alive(rise));
    tween_update(0.25f);
    ASSERT_NEAR(0.75 * 7.5, shown_x(HIP));
    tween_update(0.5f);
    ASSERT_NEAR(0.25 * 10, shown_x(HIP));
    tween_update(0.5f);
    ASSERT_LOG("");
    ASSERT_EQ(1, tween_count());
    PASS();
}

TEST a_replaced_clip_keeps_its_way_and_speed(void) {
    add_slide("rise", "hip", 0, 10, 1);
    add_slide("other", "leg", 0, 0, 1);
    tween_id rise = tween_animator_play(actor, "rise", .loop = TWEEN_YOYO, .speed = 2);
    tween_update(1.8f);
    tween_reverse(rise);
    fade_to("other", 1);
    tween_update(0.1f);
    ASSERT_NEAR(0.6, tween_animator_time(actor, "rise"));
    PASS();
}

TEST an_interrupted_fade_starts_from_the_present_weights(void) {
    add_constants();
    fade_to("0", 0);
    fade_to("10", 1);
    tween_update(0.5f);
    fade_to("50", 1);
    ASSERT_NEAR(5, shown_x(HIP));
    tween_update(0.5f);
    ASSERT_NEAR(27.5, shown_x(HIP));
    PASS();
}

static void fade_to_fifty(tween_id tween, void *user) {
    (void)tween;
    (void)user;
    fade_to("50", 1);
}

TEST a_fade_from_a_callback_starts_from_the_weights_of_its_instant(void) {
    add_constants();
    fade_to("0", 0);
    fade_to("10", 1);
    tween_wait(0.5f, .on_complete = fade_to_fifty);
    tween_update(1);
    ASSERT_NEAR(27.5, shown_x(HIP));
    PASS();
}

TEST a_loop_that_is_called_back_goes_on_from_where_it_is(void) {
    add_constants();
    add_slide("run", "hip", 0, 10, 1);
    fade_to("run", 0);
    fade_to("0", 1);
    tween_update(0.5f);
    fade_to("run", 0.5f);
    tween_update(0.25f);
    ASSERT_NEAR(0.75 * 7.5, shown_x(HIP));
    PASS();
}

TEST fades_asked_for_at_random_never_pop(void) {
    const char *names[] = {"0", "10", "50"};
    add_constants();
    fade_to("10", 0);
    for (int i = 0; i < 200; i++) {
        float before = shown_x(HIP);
        fade_to(names[random_below(3)], 0.5f);
        ASSERT_NEAR(before, shown_x(HIP));
        tween_update(0.01f);
        ASSERT_WITHIN(before, shown_x(HIP), 1.001);
    }
    ASSERT_EQ(0, errors.count);
    PASS();
}

TEST a_full_animator_drops_its_faintest_leaving_clip_without_losing_weight(void) {
    add_constants();
    tween_animator_play(actor, "10");
    for (int i = 0; i < 30; i++) {
        ASSERT(tween_is_alive(tween_animator_play(actor, "10", .fade = 0.2f, .restart = true)));
        tween_update(0.02f);
        ASSERT_NEAR(10, shown_x(HIP));
    }
    PASS();
}

TEST a_fade_has_an_ease_and_slerps(void) {
    const float time = 0;
    float turn[4];
    set_turn(turn, 1, 160);
    tween_channel channel = channel_of("arm", TWEEN_ROTATION, 1, &time, turn);
    add_clip("turned", &channel, 1);
    tween_animator_play(actor, "turned", .fade = 1, .fade_ease = TWEEN_QUAD_IN);
    tween_update(0.5f);
    tween_transform arm = shown(ARM);
    ASSERT_TURN(1, 40, arm.q);
    PASS();
}

TEST a_blend_can_be_held_at_a_fraction(void) {
    add_constants();
    fade_to("10", 0);
    fade_to("50", 1);
    tween_animator_blend(actor, "10", "50", 0.25f);
    tween_update(5);
    ASSERT_NEAR(20, shown_x(HIP));
    fade_to("0", 0);
    ASSERT_BITS(0, shown_x(HIP));
    PASS();
}

TEST asking_for_a_clip_of_a_held_blend_leaves_the_blend(void) {
    add_constants();
    fade_to("10", 0);
    tween_animator_play(actor, "50", .loop = TWEEN_RESTART, .mix = true);
    tween_animator_blend(actor, "10", "50", 0.25f);
    fade_to("10", 0);
    ASSERT_NEAR(20, shown_x(HIP));
    PASS();
}

TEST a_weight_is_moved_by_an_ordinary_tween(void) {
    add_constants();
    fade_to("10", 0);
    tween_id fade = tween_animator_fade(actor, "10", 0.2f, 1);
    tween_update(0.5f);
    ASSERT_NEAR(6, shown_x(HIP));
    tween_pause(fade);
    tween_update(1);
    ASSERT_NEAR(0.6, tween_animator_weight(actor, "10"));
    tween_animator_set_weight(actor, "10", 0);
    ASSERT_FALSE(tween_is_alive(fade));
    ASSERT_BITS(0, shown_x(HIP));
    ASSERT(tween_is_playing(tween_animator_find(actor, "10")));
    PASS();
}

TEST a_stopped_clip_fades_out(void) {
    add_constants();
    tween_animator_play(actor, "10", .loop = TWEEN_RESTART, ENDS_LOGGED("10"));
    tween_animator_stop(actor, "50", 0);
    tween_animator_stop(actor, "10", 1);
    ASSERT_LOG("10:cancel");
    tween_update(0.25f);
    ASSERT_NEAR(7.5, shown_x(HIP));
    tween_animator_stop(actor, NULL, 0);
    ASSERT_BITS(0, shown_x(HIP));
    ASSERT_EQ(0, errors.count + tween_count());
    PASS();
}

TEST bad_weights_and_absent_clips_are_refused(void) {
    add_constants();
    fade_to("10", 0);
    tween_animator_set_weight(actor, "50", 1);
    ASSERT_ERROR(TWEEN_ERROR_STATE, "\"50\"");
    tween_animator_blend(actor, "10", "7", 0.5f);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "\"7\"");
    tween_animator_set_weight(actor, "10", not_a_number());
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "weight");
    tween_animator_stop(actor, "10", -1);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "fade");
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "duration",
                   tween_animator_fade(actor, "10", 0, infinite()));
    ASSERT_BITS(10, shown_x(HIP));
    PASS();
}

// Plays "walk" again while its endless loop, at a quarter of its time, is fading out.
static float time_on_return(const tween_play_opts *opts) {
    tween_animator_stop(actor, NULL, 0);
    tween_animator_play(actor, "walk", .loop = TWEEN_RESTART);
    tween_update(0.25f);
    tween_animator_stop(actor, "walk", 1);
    tween_animator_play_ex(actor, opts);
    return tween_animator_time(actor, "walk");
}

TEST only_the_same_endless_loop_comes_back_from_where_it_is(void) {
    const float mask[BONES] = {1, 0, 0, 0};
    tween_play_opts same, other[6];
    memset(&same, 0, sizeof same);
    add_slide("walk", "hip", 0, 8, 1);
    same.clip = "walk";
    same.loop = TWEEN_RESTART;
    same.fade = 1;
    for (int i = 0; i < COUNT_OF(other); i++) {
        other[i] = same;
    }
    other[0].count = 2;
    other[1].fade = 0;
    other[2].mask = mask;
    other[3].additive = true;
    other[4].start = 0.5f;
    other[5].backward = true;
    for (int i = 0; i < 5; i++) {
        ASSERT_NEAR(other[i].start, time_on_return(&other[i]));
    }
    ASSERT_NEAR(0.25, time_on_return(&other[5]));
    ASSERT_NEAR(0.25, time_on_return(&same));
    PASS();
}

TEST stopping_a_clip_twice_does_not_prolong_its_fade(void) {
    add_slide("walk", "hip", 8, 8, 10);
    tween_animator_play(actor, "walk");
    tween_animator_stop(actor, "walk", 1);
    tween_update(0.5f);
    tween_animator_stop(actor, "walk", 5);
    tween_update(0.25f);
    ASSERT_NEAR(2, shown_x(HIP));
    ASSERT_FALSE(tween_is_alive(tween_animator_find(actor, "walk")));
    PASS();
}

TEST a_finished_clip_takes_a_fade_of_no_length_at_once(void) {
    add_slide("walk", "hip", 0, 8, 1);
    tween_animator_play(actor, "walk");
    tween_update(2);
    ASSERT_FALSE(tween_is_alive(tween_animator_fade(actor, "walk", 0.25f, 0)));
    ASSERT_NEAR(2, shown_x(HIP));
    ASSERT_EQ(0, errors.count);
    PASS();
}

TEST a_clip_that_is_stopped_twice_takes_no_other_with_it(void) {
    tween_id other;
    add_slide("walk", "hip", 0, 10, 2);
    add_slide("wave", "arm", 0, 10, 2);
    tween_animator_play(actor, "walk");
    tween_update(0.125f);
    tween_animator_stop(actor, "walk", 1);
    tween_update(0.125f);
    tween_animator_set_weight(actor, "walk", 1);
    tween_pause(tween_animator_find(actor, "walk"));
    tween_animator_stop(actor, "walk", 1);
    other = tween_animator_play(actor, "wave", .layer = 1);
    tween_update(1.5f);
    ASSERT(tween_is_alive(other));
    ASSERT_NEAR(7.5, shown_x(ARM));
    PASS();
}

SUITE(animator_fades_suite) {
    USE_FRESH_ACTOR();
    RUN_TEST(a_switch_is_at_once);
    RUN_TEST(a_fade_may_be_asked_for_every_frame);
    RUN_TEST(a_finished_clip_fades_from_its_last_pose);
    RUN_TEST(a_replaced_clip_moves_on_but_never_completes);
    RUN_TEST(a_replaced_clip_keeps_its_way_and_speed);
    RUN_TEST(an_interrupted_fade_starts_from_the_present_weights);
    RUN_TEST(a_fade_from_a_callback_starts_from_the_weights_of_its_instant);
    RUN_TEST(a_loop_that_is_called_back_goes_on_from_where_it_is);
    RUN_TEST(fades_asked_for_at_random_never_pop);
    RUN_TEST(a_full_animator_drops_its_faintest_leaving_clip_without_losing_weight);
    RUN_TEST(a_fade_has_an_ease_and_slerps);
    RUN_TEST(a_blend_can_be_held_at_a_fraction);
    RUN_TEST(asking_for_a_clip_of_a_held_blend_leaves_the_blend);
    RUN_TEST(a_weight_is_moved_by_an_ordinary_tween);
    RUN_TEST(a_stopped_clip_fades_out);
    RUN_TEST(bad_weights_and_absent_clips_are_refused);
    RUN_TEST(only_the_same_endless_loop_comes_back_from_where_it_is);
    RUN_TEST(stopping_a_clip_twice_does_not_prolong_its_fade);
    RUN_TEST(a_finished_clip_takes_a_fade_of_no_length_at_once);
    RUN_TEST(a_clip_that_is_stopped_twice_takes_no_other_with_it);
}
