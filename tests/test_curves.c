// Curves with parameters: steps, points, back, elastic and spring.
#include "support/support.h"

static float at(tween_curve curve, float t) {
    return tween_curve_apply(&curve, t);
}

static float peak_of(tween_curve curve) {
    float peak = 0;
    for (int i = 0; i <= 1000; i++) {
        float value = at(curve, (float)i / 1000);
        peak = value > peak ? value : peak;
    }
    return peak;
}

static const tween_point zigzag[] = {{0, 0}, {0.25f, 1}, {0.5f, 0.5f}, {0.5f, 0.75f}, {1, 1}};

TEST steps_jump_where_their_term_says(void) {
    static const float times[] = {0, 0.49f, 0.5f, 0.99f, 1};
    static const float levels[][5] = {{0, 0, 0.5f, 0.5f, 1},
                                      {0.5f, 0.5f, 1, 1, 1},
                                      {0, 0, 1, 1, 1},
                                      {1 / 3.0f, 1 / 3.0f, 2 / 3.0f, 2 / 3.0f, 1}};
    for (int jump = TWEEN_JUMP_END; jump <= TWEEN_JUMP_BOTH; jump++) {
        for (int i = 0; i < COUNT_OF(times); i++) {
            ASSERT_NEAR(levels[jump][i], at(tween_curve_steps(2, (tween_jump)jump), times[i]));
        }
    }
    PASS();
}

TEST a_sprite_shows_each_of_its_frames_in_every_cycle(void) {
    int frame = 0;
    tween_int(&frame, 8, 1, .curve = tween_curve_steps(8, TWEEN_JUMP_END), .loop = TWEEN_RESTART);
    for (int i = 1; i < 48; i++) {
        tween_update(1.0f / 16);
        ASSERT_EQ_FMT(i % 16 / 2, frame, "%d");
    }
    PASS();
}

// So many that a few samples of the staircase all lie on a straight line.
TEST thousands_of_steps_are_still_steps(void) {
    for (int count = 1024; count <= 65536; count *= 2) {
        float x = 0;
        tween_to(&x, (float)count, 1, .curve = tween_curve_steps(count, TWEEN_JUMP_END));
        tween_update(100.5f / (float)count);
        ASSERT_NEAR(100, x);
        tween_cancel_all();
    }
    PASS();
}

TEST points_are_joined_by_lines_and_the_later_of_two_counts(void) {
    tween_curve curve = tween_curve_points(zigzag, COUNT_OF(zigzag));
    ASSERT_NEAR(0.5, at(curve, 0.125f));
    ASSERT_NEAR(0.52, at(curve, 0.49f));
    ASSERT_NEAR(0.75, at(curve, 0.5f));
    ASSERT_BITS(1, at(curve, 2));
    PASS();
}

TEST the_first_and_last_lines_go_on_past_their_points(void) {
    static const tween_point middle[] = {{0.25f, 0.25f}, {0.5f, 0.75f}};
    ASSERT_NEAR(-0.25, at(tween_curve_points(middle, 2), 0));
    ASSERT_NEAR(1.75, at(tween_curve_points(middle, 2), 1));
    PASS();
}

TEST with_their_own_parameters_back_and_elastic_are_the_named_eases(void) {
    for (int mode = 0; mode < 3; mode++) {
        tween_ease back = (tween_ease)(TWEEN_BACK_IN + mode);
        tween_ease elastic = (tween_ease)(TWEEN_ELASTIC_IN + mode);
        for (int i = 0; i <= 32; i++) {
            float t = (float)i / 32, period = mode == 2 ? 0.45f : 0.3f;
            ASSERT_NEAR(tween_ease_apply(back, t), at(tween_curve_back(back, 1.70158f), t));
            ASSERT_NEAR(tween_ease_apply(elastic, t),
                        at(tween_curve_elastic(elastic, 1, period), t));
        }
    }
    PASS();
}

// Penner's: (s + 1) t^3 - s t^2, and 1 + a 2^(-10 t) sin(2 pi t / p - asin(1 / a)).
TEST back_and_elastic_follow_penner_for_other_parameters(void) {
    ASSERT_NEAR(0.125, at(tween_curve_back(TWEEN_BACK_IN, 0), 0.5f));
    ASSERT_NEAR(-0.375, at(tween_curve_back(TWEEN_BACK_IN, 4), 0.5f));
    ASSERT_WITHIN(1.866025, at(tween_curve_elastic(TWEEN_ELASTIC_OUT, 2, 0.4f), 0.1f), 1e-3);
    ASSERT_WITHIN(1.25, at(tween_curve_elastic(TWEEN_ELASTIC_OUT, 2, 0.4f), 0.2f), 1e-3);
    PASS();
}

// A step response overshoots by exp(-pi z / sqrt(1 - z^2)), where z is 1 - bounce.
TEST a_spring_curve_overshoots_as_its_bounce_says(void) {
    ASSERT_WITHIN(1.16303, peak_of(tween_curve_spring(0.5f)), 1e-3);
    ASSERT_WITHIN(1, peak_of(tween_curve_spring(0)), 1e-6);
    ASSERT_WITHIN(1, peak_of(tween_curve_spring(-0.5f)), 1e-6);
    PASS();
}

TEST tuned_curves_leave_zero_and_reach_one_without_a_jump(void) {
    const tween_curve curves[6] = {tween_curve_back(TWEEN_BACK_IN_OUT, 5),
                                   tween_curve_elastic(TWEEN_ELASTIC_IN, 3, 0.7f),
                                   tween_curve_elastic(TWEEN_ELASTIC_IN_OUT, 3, 0.7f),
                                   tween_curve_spring(0.8f),
                                   tween_curve_spring(0),
                                   tween_curve_spring(-0.8f)};
    for (int i = 0; i < COUNT_OF(curves); i++) {
        ASSERT_WITHIN(0, at(curves[i], 0), 0);
        ASSERT_WITHIN(1, at(curves[i], 1), 0);
        ASSERT_WITHIN(0, at(curves[i], 1e-6f), 2e-4);
        ASSERT_WITHIN(1, at(curves[i], 1 - 1e-6f), 2e-4);
    }
    PASS();
}

TEST shapes_a_step_both_ways_and_a_key(tween_curve curve) {
    const tween_key keys[] = {{0, 0, TWEEN_LINEAR, &curve}, {1, 10, TWEEN_LINEAR, NULL}};
    float x = 0;
    tween_id sequence = tween_sequence(.loop = TWEEN_YOYO);
    tween_to(&x, 10, 1, .curve = curve, .delay = 1, .parent = sequence);
    tween_update(1.3125f);
    ASSERT_NEAR(10 * at(curve, 0.3125f), x);
    tween_update(1);
    ASSERT_NEAR(10 * at(curve, 0.6875f), x);
    tween_seek(sequence, 1.125f);
    ASSERT_NEAR(10 * at(curve, 0.125f), x);
    ASSERT_NEAR(x, tween_keys_sample(keys, 2, 0.125f));
    tween_cancel(sequence);
    PASS();
}

TEST every_curve_shapes_steps_and_keys(void) {
    CHECK_CALL(shapes_a_step_both_ways_and_a_key(tween_curve_steps(5, TWEEN_JUMP_BOTH)));
    CHECK_CALL(shapes_a_step_both_ways_and_a_key(tween_curve_points(zigzag, COUNT_OF(zigzag))));
    CHECK_CALL(shapes_a_step_both_ways_and_a_key(tween_curve_back(TWEEN_BACK_OUT, 3)));
    CHECK_CALL(shapes_a_step_both_ways_and_a_key(tween_curve_elastic(TWEEN_ELASTIC_OUT, 2, 0.5f)));
    return shapes_a_step_both_ways_and_a_key(tween_curve_spring(0.4f));
}

TEST bad_parameters_make_a_curve_that_tweens_refuse(void) {
    static const tween_point unsorted[] = {{0.5f, 0}, {0.25f, 1}};
    const tween_point broken[] = {{0, 0}, {1, not_a_number()}};
    const struct {
        tween_curve curve;
        const char *cause;
    } cases[] = {{tween_curve_steps(0, TWEEN_JUMP_END), "count of steps"},
                 {tween_curve_steps(1, TWEEN_JUMP_NONE), "count of steps"},
                 {tween_curve_steps(16777217, TWEEN_JUMP_END), "count of steps"},
                 {tween_curve_points(NULL, 2), "points"},
                 {tween_curve_points(zigzag, 1), "points"},
                 {tween_curve_points(unsorted, 2), "not sorted"},
                 {tween_curve_points(broken, 2), "NaN"},
                 {tween_curve_back(TWEEN_QUAD_IN, 1), "not a back ease"},
                 {tween_curve_back(TWEEN_BACK_IN, infinite()), "infinite"},
                 {tween_curve_elastic(TWEEN_BACK_IN, 1, 1), "not an elastic ease"},
                 {tween_curve_elastic(TWEEN_ELASTIC_IN, 0.5f, 1), "amplitude"},
                 {tween_curve_elastic(TWEEN_ELASTIC_IN, 1, 0), "period"},
                 {tween_curve_spring(1), "bounce"},
                 {tween_curve_spring(-1), "bounce"}};
    float x = 0;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, cases[i].cause,
                       tween_to(&x, 1, 1, .curve = cases[i].curve));
        ASSERT_BITS(0.25f, at(cases[i].curve, 0.25f));
    }
    PASS();
}

TEST a_curve_that_no_function_made_is_bad(void) {
    char message[160];
    tween_curve unknown = tween_curve_ease(TWEEN_QUAD_IN),
                halved = tween_curve_steps(3, TWEEN_JUMP_END);
    unknown.kind = 99;
    halved.p[0] /= 2;
    ASSERT_FALSE(tween_curve_check(&unknown, message, sizeof message));
    ASSERT_STR_EQ("the kind of curve is unknown", message);
    ASSERT_FALSE(tween_curve_check(&halved, NULL, 0));
    ASSERT_FALSE(tween_curve_check(NULL, message, sizeof message));
    ASSERT_STR_EQ("the curve is NULL", message);
    PASS();
}

TEST a_message_is_cut_to_the_room_given(void) {
    char message[] = "untouched";
    ASSERT_FALSE(tween_curve_check(NULL, message, 0));
    ASSERT_STR_EQ("untouched", message);
    ASSERT_FALSE(tween_curve_check(NULL, message, 4));
    ASSERT_MEM_EQ("the\0uched", message, sizeof message);
    PASS();
}

TEST too_many_points_a_nan_time_or_an_unknown_ease_make_a_bad_curve(void) {
    tween_point points[] = {{0, 0}, {1, 1}};
    tween_curve curve = tween_curve_points(points, (1 << 24) + 1);
    ASSERT_FALSE(tween_curve_check(&curve, NULL, 0));
    points[1].t = not_a_number();
    curve = tween_curve_points(points, 2);
    ASSERT_FALSE(tween_curve_check(&curve, NULL, 0));
    curve = tween_curve_ease(TWEEN_EASE_COUNT);
    ASSERT_FALSE(tween_curve_check(&curve, NULL, 0));
    PASS();
}

SUITE(curves_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(steps_jump_where_their_term_says);
    RUN_TEST(a_sprite_shows_each_of_its_frames_in_every_cycle);
    RUN_TEST(thousands_of_steps_are_still_steps);
    RUN_TEST(points_are_joined_by_lines_and_the_later_of_two_counts);
    RUN_TEST(the_first_and_last_lines_go_on_past_their_points);
    RUN_TEST(with_their_own_parameters_back_and_elastic_are_the_named_eases);
    RUN_TEST(back_and_elastic_follow_penner_for_other_parameters);
    RUN_TEST(a_spring_curve_overshoots_as_its_bounce_says);
    RUN_TEST(tuned_curves_leave_zero_and_reach_one_without_a_jump);
    RUN_TEST(every_curve_shapes_steps_and_keys);
    RUN_TEST(bad_parameters_make_a_curve_that_tweens_refuse);
    RUN_TEST(a_curve_that_no_function_made_is_bad);
    RUN_TEST(a_message_is_cut_to_the_room_given);
    RUN_TEST(too_many_points_a_nan_time_or_an_unknown_ease_make_a_bad_curve);
}
