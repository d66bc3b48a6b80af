// An update works out many tweens of a kind side by side, and a seek works out one by itself.
// Here each of a crowd that plays has a paused twin, which is sought to the same time.
#include "support/support.h"

#include <string.h>

enum { CROWD = 77, FRAMES = 256, KEYS = 5, POINTS = 12, SHAPES = 20 };

typedef union cell {
    float floats[16];
    double alignment;
} cell;

// Starts member `i` of a crowd, the same way each time that it is asked.
typedef tween_id starter(int i, float *target, tween_opts opts);

static cell played[CROWD], sought[CROWD];
static tween_id players[CROWD], twins[CROWD];

static void start_pair(starter *start, int i) {
    tween_opts opts = zeroed_opts();
    opts.duration = 1;
    memset(&played[i], 0, sizeof played[i]);
    memset(&sought[i], 0, sizeof sought[i]);
    random_seed((uint32_t)i + 1);
    players[i] = start(i, played[i].floats, opts);
    opts.paused = true;
    random_seed((uint32_t)i + 1);
    twins[i] = start(i, sought[i].floats, opts);
}

TEST is_like_its_twin(int i, float time) {
    tween_seek(twins[i], time);
    for (int part = 0; part < COUNT_OF(played[i].floats); part++) {
        ASSERT_ALIKE(sought[i].floats[part], played[i].floats[part]);
    }
    PASS();
}

// Members join one by one, so that their phases differ, and every fifth leaves early.
TEST plays_as_each_would_alone(starter *start) {
    for (int frame = 0; frame < FRAMES - 1; frame++) {
        if (frame < CROWD) {
            start_pair(start, frame);
            ASSERT(tween_is_alive(players[frame]));
        } else if (frame < 2 * CROWD && frame % 5 == 0) {
            tween_cancel(players[frame - CROWD]);
        }
        tween_update(1.0f / (float)FRAMES);
        for (int i = 0; i < CROWD && i <= frame; i++) {
            if (tween_is_alive(players[i])) {
                CHECK_CALL(is_like_its_twin(i, (float)(frame + 1 - i) / (float)FRAMES));
            }
        }
    }
    ASSERT_EQ(0, errors.count);
    PASS();
}

static tween_ease ease_of(int i) {
    return (tween_ease)(i % TWEEN_EASE_COUNT);
}

static void fill(float *floats, int count) {
    for (int i = 0; i < count; i++) {
        floats[i] = random_between(-1, 1);
    }
}

// -- Curves ------------------------------------------------------------------

static tween_id start_steps(int i, float *target, tween_opts opts) {
    opts.curve = tween_curve_steps(2 + 7 * (i % SHAPES), (tween_jump)(i % 4));
    return tween_to_ex(target, 1, &opts);
}

TEST steps_of_every_count_and_jump_play_as_alone(void) {
    return plays_as_each_would_alone(start_steps);
}

// They have corners, jumps and spikes, and some begin late or end early.
static tween_point points[SHAPES][POINTS];

static tween_id start_points(int i, float *target, tween_opts opts) {
    opts.curve = tween_curve_points(points[i % SHAPES], POINTS);
    return tween_to_ex(target, 1, &opts);
}

TEST curves_of_points_play_as_alone(void) {
    static const float gaps[] = {0, 0.003f, 0.0625f, 0.11f, 0.17f, 0.23f};
    for (int shape = 0; shape < SHAPES; shape++) {
        float t = random_between(-0.1f, 0.1f);
        for (int i = 0; i < POINTS; i++) {
            points[shape][i].t = t;
            points[shape][i].value = random_between(0, 1);
            t += gaps[random_below(COUNT_OF(gaps))];
        }
    }
    return plays_as_each_would_alone(start_points);
}

static tween_id start_bezier(int i, float *target, tween_opts opts) {
    float p[4];
    fill(p, 4);
    opts.curve = i % 9 == 8   ? tween_cubic_bezier(1, 0, 0, (float)i / (float)CROWD)
                 : i % 9 == 7 ? tween_quartic_bezier(0.2f, p[0], 0.5f, p[1], 0.9f, p[2])
                 : i % 9 == 6 ? tween_curve_back(TWEEN_BACK_OUT, p[0])
                              : tween_cubic_bezier(0.5f + p[0], p[1], 0.5f + p[2], p[3]);
    return tween_to_ex(target, 1, &opts);
}

TEST beziers_that_all_differ_play_as_alone(void) {
    return plays_as_each_would_alone(start_bezier);
}

TEST a_curve_that_is_done_with_is_not_taken_for_a_later_one(void) {
    for (int i = 0; i < 3 * CROWD; i++) {
        const int count = 2 + i % 40;
        const tween_curve curve = i % 3 ? tween_curve_steps(count, TWEEN_JUMP_START)
                                        : tween_cubic_bezier(0.3f, (float)count / 40, 0.6f, 1);
        tween_id move = tween_from_to(played[i % CROWD].floats, 0, 1, 1, .curve = curve);
        tween_update(1.0f / 1024);
        ASSERT_NEAR(tween_curve_apply(&curve, 1.0f / 1024), played[i % CROWD].floats[0]);
        if (i % 7) {
            tween_cancel(move);
        }
    }
    PASS();
}

// -- Keys --------------------------------------------------------------------

static tween_key keys[CROWD][KEYS];
static float key_values[CROWD][KEYS * 4];

// A track begins late, has a jump, and may have a curve among its eases.
static tween_id start_keys(int i, float *target, tween_opts opts) {
    static const float times[KEYS] = {0.1f, 0.3f, 0.3f, 0.7f, 1};
    static const tween_curve curve = TWEEN_CUBIC_BEZIER(0.3, -1, 0.6, 2);
    const tween_type *types[] = {&tween_type_float, &tween_type_vec2, &tween_type_vec3,
                                 &tween_type_vec4, &tween_type_quat};
    fill(key_values[i], KEYS * 4);
    for (int k = 0; k < KEYS; k++) {
        const tween_key key = {times[k], key_values[i][k], ease_of(i + 7 * k),
                               (i + k) % 8 ? NULL : &curve};
        keys[i][k] = key;
    }
    opts.ease = i % 4 ? TWEEN_LINEAR : ease_of(i);
    return i % 2 ? tween_keys_ex(target, keys[i], KEYS, &opts)
                 : tween_value_keys_ex(types[i % 5], target, keys[i], key_values[i], KEYS, &opts);
}

TEST keys_of_every_ease_and_several_types_play_as_alone(void) {
    return plays_as_each_would_alone(start_keys);
}

TEST keys_that_are_changed_as_they_play_count_from_the_next_update(void) {
    tween_key track[] = {TWEEN_KEY(0, 0, TWEEN_LINEAR), TWEEN_KEY(1, 8, TWEEN_LINEAR)};
    float x = 0;
    tween_keys(&x, track, 2);
    tween_update(0.25f);
    track[0].ease = TWEEN_QUAD_IN;
    track[1].value = 80;
    tween_update(0.25f);
    ASSERT_NEAR(20, x);
    PASS();
}

// -- Other values and motions ------------------------------------------------

// No ease here is 0 or 1 on the way, where a seek gives the end itself and an update a blend.
static tween_id start_matrix(int i, float *target, tween_opts opts) {
    static const tween_ease eases[] = {TWEEN_LINEAR,   TWEEN_SINE_IN, TWEEN_QUAD_IN_OUT,
                                       TWEEN_BACK_OUT, TWEEN_EXPO_IN, TWEEN_CIRC_OUT};
    float ends[2][16];
    fill(ends[0], 16);
    fill(ends[1], 16);
    opts.ease = eases[i % COUNT_OF(eases)];
    return tween_value_ex(&tween_type_mat4, target, ends[0], ends[1], &opts);
}

TEST matrices_of_several_eases_play_as_alone(void) {
    return plays_as_each_would_alone(start_matrix);
}

static tween_id start_shake(int i, float *target, tween_opts opts) {
    float reach[4];
    fill(reach, 4);
    opts.ease = i % 3 ? TWEEN_LINEAR : ease_of(i);
    opts.seed = random_bits();
    return i % 5 < 3 ? tween_shake_ex(target, 1 + i % 4, reach[0], &opts)
                     : tween_punch_ex(target, 1 + i % 4, reach, &opts);
}

TEST shakes_and_punches_of_one_to_four_axes_play_as_alone(void) {
    return plays_as_each_would_alone(start_shake);
}

// The largest lie where a double would be out by hundreds.
TEST integers_of_every_size_keep_their_own_ends(void) {
    int8_t small[CROWD];
    uint16_t middling[CROWD];
    int64_t large[CROWD];
    for (int i = 0; i < CROWD; i++) {
        const int8_t small_ends[] = {(int8_t)(i + 40), (int8_t)(i - 40)};
        const uint16_t middling_ends[] = {(uint16_t)i, (uint16_t)(i + 60000)};
        const int64_t large_ends[] = {INT64_MAX - i, INT64_MAX - i - 4000};
        tween_value(&tween_type_int8, small + i, small_ends, small_ends + 1, 1);
        tween_value(&tween_type_uint16, middling + i, middling_ends, middling_ends + 1, 1);
        tween_value(&tween_type_int64, large + i, large_ends, large_ends + 1, 1);
    }
    for (int quarter = 1; quarter < 4; quarter++) {
        tween_update(0.25f);
        for (int i = 0; i < CROWD; i++) {
            ASSERT_EQ(i + 40 - 20 * quarter, small[i]);
            ASSERT_EQ(i + 15000 * quarter, middling[i]);
            ASSERT_EQ(INT64_MAX - i - (int64_t)1000 * quarter, large[i]);
        }
    }
    tween_update(1);
    PASS();
}

SUITE(crowds_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(steps_of_every_count_and_jump_play_as_alone);
    RUN_TEST(curves_of_points_play_as_alone);
    RUN_TEST(beziers_that_all_differ_play_as_alone);
    RUN_TEST(a_curve_that_is_done_with_is_not_taken_for_a_later_one);
    RUN_TEST(keys_of_every_ease_and_several_types_play_as_alone);
    RUN_TEST(keys_that_are_changed_as_they_play_count_from_the_next_update);
    RUN_TEST(matrices_of_several_eases_play_as_alone);
    RUN_TEST(shakes_and_punches_of_one_to_four_axes_play_as_alone);
    RUN_TEST(integers_of_every_size_keep_their_own_ends);
}
