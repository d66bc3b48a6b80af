// Cubic and quartic beziers, and custom curves.
#include "support/support.h"

#include <fenv.h>

// De Casteljau's construction along one axis, from 0 over `count` controls to 1.
static double bezier_axis(const float *controls, int count, double s) {
    double points[5] = {0};
    for (int i = 0; i < count; i++) {
        points[i + 1] = (double)controls[i];
    }
    points[count + 1] = 1;
    for (int left = count + 1; left > 0; left--) {
        for (int i = 0; i < left; i++) {
            points[i] += (points[i + 1] - points[i]) * s;
        }
    }
    return points[0];
}

static double solve(const float *xs, const float *ys, int count, double t) {
    double low = 0, high = 1;
    for (int i = 0; i < 40; i++) {
        double middle = (low + high) / 2;
        *(bezier_axis(xs, count, middle) < t ? &low : &high) = middle;
    }
    return bezier_axis(ys, count, low);
}

TEST hard_cubics_are_solved(void) {
    tween_curve ease_out = tween_cubic_bezier(0, 0, 0.58f, 1),
                cliff = tween_cubic_bezier(1, 0, 0, 1);
    ASSERT_WITHIN(0.98179, tween_curve_apply(&ease_out, 0.8964f), 2e-5);
    ASSERT_WITHIN(0.93687, tween_curve_apply(&cliff, 0.667f), 2e-5);
    PASS();
}

// Many different curves at once, half of them quartic. Controls in order keep x running forward.
TEST beziers_solve_x_and_return_y(void) {
    enum { CURVES = 80 };
    float xs[CURVES][3], ys[CURVES][3], played[CURVES] = {0};
    tween_curve curves[CURVES];
    for (int i = 0; i < CURVES; i++) {
        float *x = xs[i], *y = ys[i];
        for (int j = 0; j < 3; j++) {
            x[j] = random_between(i % 2 && j > 0 ? x[j - 1] : 0, 1);
            y[j] = random_between(-1, 2);
        }
        curves[i] = i % 2 ? tween_quartic_bezier(x[0], y[0], x[1], y[1], x[2], y[2])
                          : tween_cubic_bezier(x[0], y[0], x[1], y[1]);
        tween_to(&played[i], 1, 1, .curve = curves[i]);
    }
    for (int frame = 1; frame < 32; frame++) {
        tween_update(1.0f / 32);
        for (int i = 0; i < CURVES; i++) {
            double y = solve(xs[i], ys[i], 2 + i % 2, frame / 32.0);
            ASSERT_WITHIN(y, tween_curve_apply(&curves[i], (float)frame / 32), 2e-5);
            ASSERT_WITHIN(y, played[i], 2e-5);
        }
    }
    PASS();
}

TEST each_x_is_clamped(void) {
    static const tween_curve fixed = TWEEN_CUBIC_BEZIER(-3, 0.2, 7, 0.9);
    tween_curve curves[3];
    curves[0] = tween_cubic_bezier(-3, 0.2f, 7, 0.9f);
    curves[1] = fixed;
    curves[2] = tween_quartic_bezier(-3, 0.2f, 1, 0.9f, 7, 0.4f);
    const float xs[] = {0, 1, 1}, ys[] = {0.2f, 0.9f, 0.4f};
    for (int i = 0; i < COUNT_OF(curves); i++) {
        float x = 0;
        double y = solve(xs, ys, i < 2 ? 2 : 3, 0.25);
        tween_to(&x, 1, 1, .curve = curves[i]);
        tween_update(0.25f);
        tween_cancel_all();
        ASSERT_WITHIN(y, tween_curve_apply(&curves[i], 0.25f), 2e-5);
        ASSERT_WITHIN(y, x, 2e-5);
    }
    PASS();
}

TEST a_bezier_is_exact_at_its_ends_and_clamps_t(void) {
    tween_curve curves[2];
    curves[0] = tween_cubic_bezier(0.3f, -2, 0.6f, 3);
    curves[1] = tween_quartic_bezier(0.1f, 2, 0.5f, -1, 0.7f, 3);
    for (int i = 0; i < COUNT_OF(curves); i++) {
        for (int beyond = 0; beyond <= 1; beyond++) {
            ASSERT_WITHIN(0, tween_curve_apply(&curves[i], (float)-beyond), 0);
            ASSERT_BITS(1, tween_curve_apply(&curves[i], (float)(1 + beyond)));
        }
    }
    PASS();
}

TEST a_bad_curve_is_marked_and_its_tween_refused(void) {
    tween_curve curves[5];
    curves[0] = tween_cubic_bezier(not_a_number(), 0, 1, 1);
    curves[1] = tween_cubic_bezier(0, 0, 1, infinite());
    curves[2] = tween_quartic_bezier(0, 0, 0.5f, not_a_number(), 1, 1);
    curves[3] = tween_quartic_bezier(1, 0, 0, 0.5f, 0, 1); // x turns back
    curves[4] = tween_custom_curve(NULL, NULL);
    float x = 0;
    for (int i = 0; i < COUNT_OF(curves); i++) {
        char cause[160] = "";
        ASSERT_FALSE(tween_curve_check(&curves[i], cause, sizeof cause));
        ASSERT(cause[0]);
        ASSERT_BITS(0.25f, tween_curve_apply(&curves[i], 0.25f));
        ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "tween_to", tween_to(&x, 1, 1, .curve = curves[i]));
    }
    PASS();
}

TEST a_quartic_may_have_controls_out_of_order_if_x_runs_forward(void) {
    const float xs[] = {0.6f, 0.4f, 0.7f}, ys[] = {0, 0.5f, 1};
    tween_curve curve = tween_quartic_bezier(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2]);
    ASSERT(tween_curve_check(&curve, NULL, 0));
    ASSERT_WITHIN(solve(xs, ys, 3, 0.5), tween_curve_apply(&curve, 0.5f), 2e-5);
    PASS();
}

static float scaled(float t, void *factor) {
    return t * *(float *)factor;
}

TEST a_custom_curve_replaces_the_ease_and_the_tween_still_ends_exactly(void) {
    float x = 0, factor = 3;
    tween_curve curve = tween_custom_curve(scaled, &factor);
    ASSERT_NEAR(3, tween_curve_apply(&curve, 7));
    tween_to(&x, 8, 1, .ease = TWEEN_QUAD_IN, .curve = curve);
    tween_update(0.25f);
    ASSERT_NEAR(6, x);
    tween_update(0.75f);
    ASSERT_BITS(8, x);
    PASS();
}

TEST a_curve_is_copied_into_its_tween(void) {
    float x = 0;
    tween_opts opts = zeroed_opts();
    opts.duration = 1;
    opts.curve = tween_cubic_bezier(1, 0, 0, 1);
    tween_to_ex(&x, 1, &opts);
    memset(&opts, 0, sizeof opts);
    tween_update(0.667f);
    ASSERT_WITHIN(0.93687, x, 2e-5);
    PASS();
}

TEST no_curve_is_linear(void) {
    tween_curve zeroed = zeroed_opts().curve;
    ASSERT_BITS(0.25f, tween_curve_apply(&zeroed, 0.25f));
    ASSERT_BITS(0.25f, tween_curve_apply(NULL, 0.25f));
    PASS();
}

#if defined(FE_INVALID) && defined(FE_DIVBYZERO) && !defined(__FAST_MATH__)
#define HAS_EXCEPTIONS

// Some games trap those. More curves than a world tabulates, and all level at the start.
TEST solving_raises_no_floating_point_exception(void) {
    static float values[100];
    feclearexcept(FE_INVALID | FE_DIVBYZERO);
    for (int i = 0; i < COUNT_OF(values); i++) {
        tween_to(&values[i], 1, 1, .curve = tween_cubic_bezier(0, 0, (float)i / 100, 1));
    }
    tween_update(0);
    update_times(9, 0.125f);
    ASSERT_EQ(0, fetestexcept(FE_INVALID | FE_DIVBYZERO));
    ASSERT_BITS(1, values[99]);
    PASS();
}
#endif

SUITE(beziers_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(hard_cubics_are_solved);
    RUN_TEST(beziers_solve_x_and_return_y);
    RUN_TEST(each_x_is_clamped);
    RUN_TEST(a_bezier_is_exact_at_its_ends_and_clamps_t);
    RUN_TEST(a_bad_curve_is_marked_and_its_tween_refused);
    RUN_TEST(a_quartic_may_have_controls_out_of_order_if_x_runs_forward);
    RUN_TEST(a_custom_curve_replaces_the_ease_and_the_tween_still_ends_exactly);
    RUN_TEST(a_curve_is_copied_into_its_tween);
    RUN_TEST(no_curve_is_linear);
#ifdef HAS_EXCEPTIONS
    RUN_TEST(solving_raises_no_floating_point_exception);
#endif
}
