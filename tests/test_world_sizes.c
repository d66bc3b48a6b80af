// A world arranges its work by how much it holds, which must never show.
#include "support/support.h"

#include <string.h>

// -- Values ------------------------------------------------------------------

enum { FEW = 24, MANY = 200 };

// Each is played twice: in the default world with the others, and in a world of its own.
typedef struct twin {
    float among[4], alone[4];
    tween_id handles[2];
    tween_world *world;
} twin;

static twin twins[MANY];

static tween_id start_one(int index, float *target, tween_world *world) {
    tween_opts opts = zeroed_opts();
    opts.duration = 3 + (float)index / 64;
    opts.ease = (tween_ease)(index * 7 % TWEEN_EASE_COUNT);
    opts.world = world;
    switch (index % 5) {
    case 0:
        return tween_vec3_ex(target, 1, -2, 3, &opts);
    case 1:
        return tween_color_ex(target, 1, 0.5f, 0.25f, 1, &opts);
    default:
        return tween_to_ex(target, 100, &opts);
    }
}

static void start_twins(int first, int end) {
    for (int i = first; i < end; i++) {
        twins[i].handles[0] = start_one(i, twins[i].among, NULL);
        twins[i].handles[1] = start_one(i, twins[i].alone, twins[i].world);
        for (int side = 0; side < 2 && i % 3 == 0; side++) {
            tween_set_speed(twins[i].handles[side], 1.1f);
        }
    }
}

// A tween that has gone must not write over what is put here.
static void cancel_twins(int first, int end) {
    for (int i = first; i < end; i++) {
        tween_cancel(twins[i].handles[0]);
        tween_cancel(twins[i].handles[1]);
        twins[i].among[0] = twins[i].alone[0] = 0.125f;
    }
}

static bool twins_agree_for(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        tween_update(0.07f);
        for (int i = 0; i < MANY; i++) {
            tween_world_update(twins[i].world, 0.07f);
            for (int part = 0; part < 4; part++) {
                if (!check_alike(twins[i].alone[part], twins[i].among[part])) {
                    return false;
                }
            }
        }
    }
    return true;
}

static bool twins_agree_as_the_world_grows_and_shrinks(void) {
    bool agree = true;
    start_twins(0, FEW);
    agree &= twins_agree_for(8);
    start_twins(FEW, MANY);
    agree &= twins_agree_for(8);
    cancel_twins(FEW, MANY);
    start_twins(MANY - 1, MANY);
    return agree && twins_agree_for(90);
}

TEST a_tween_has_the_same_bits_among_few_among_many_and_alone(void) {
    bool agree;
    memset(twins, 0, sizeof twins);
    for (int i = 0; i < MANY; i++) {
        twins[i].world = tween_world_create(NULL);
    }
    agree = twins_agree_as_the_world_grows_and_shrinks();
    for (int i = 0; i < MANY; i++) {
        tween_world_destroy(twins[i].world);
    }
    ASSERT(agree);
    ASSERT_BITS(100, twins[2].among[0]);
    ASSERT_BITS(0.125f, twins[FEW].among[0]);
    PASS();
}

// -- Order -------------------------------------------------------------------

// Times are counted in units that a float holds exactly, and that are wider than rounding.
#define UNIT (1.0f / 16384)
enum { MOST_RACERS = 6000, LONGEST = 1 << 23 };

typedef struct racer {
    float value;
    int end, age, legs;
    tween_id handle;
} racer;

static struct {
    racer racers[MOST_RACERS];
    int ages, now, last_end, last_age;
    int wrong;
} race;

static void run_on(racer *one, int from);

static void arrive(tween_id tween, void *user) {
    racer *one = (racer *)user;
    bool in_turn =
        one->end > race.last_end || (one->end == race.last_end && one->age > race.last_age);
    race.wrong += !in_turn || one->end > race.now || !tween_equal(tween, one->handle) ||
                  one->value != (float)one->age;
    race.last_end = one->end;
    race.last_age = one->age;
    if (--one->legs) {
        run_on(one, one->end);
    }
}

// From a fraction of a millisecond to minutes, with many that end at one instant.
static void run_on(racer *one, int from) {
    int most = LONGEST >> random_below(23);
    int length = 1 + random_below(most);
    one->end = from + length;
    one->age = ++race.ages;
    one->handle = tween_to(&one->value, (float)one->age, (float)length * UNIT,
                           .on_complete = arrive, .user = one);
}

static void start_race(int count) {
    memset(&race, 0, sizeof race);
    for (int i = 0; i < count; i++) {
        race.racers[i].legs = 3;
        run_on(&race.racers[i], 0);
    }
}

// A racer that should have arrived by now is wrong too.
static void run_race(int count, int units) {
    race.now += units;
    tween_update((float)units * UNIT);
    for (int i = 0; i < count; i++) {
        race.wrong += race.racers[i].legs && race.racers[i].end <= race.now;
    }
}

TEST tweens_complete_in_order_of_time_and_age_in_a_world_of_any_size(void) {
    static const int counts[] = {40, 600, MOST_RACERS};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        start_race(counts[i]);
        for (int units = 1; tween_count(); units += units < LONGEST ? units / 4 + 1 : 0) {
            racer *dropped = &race.racers[random_below(counts[i])];
            run_race(counts[i], units);
            tween_cancel(dropped->handle);
            dropped->legs = 0;
        }
        ASSERT_EQ_FMT(0, race.wrong, "%d");
        ASSERT(race.ages > 2 * counts[i]);
    }
    PASS();
}

TEST a_large_world_knows_when_its_next_tween_starts(void) {
    memset(&race, 0, sizeof race);
    for (int i = 0; i < MOST_RACERS; i++) {
        race.racers[i].handle = tween_to(&race.racers[i].value, 1, 1, .delay = 2 - (float)i * UNIT);
    }
    for (int i = MOST_RACERS - 1; i >= 0; i--) {
        if (i % 97 == 0) {
            ASSERT_BITS(2 - (float)i * UNIT, tween_idle_time());
        }
        tween_cancel(race.racers[i].handle);
    }
    ASSERT(tween_idle_time() > 1e30f);
    PASS();
}

// Near its end this ease is exactly 1, where a tween with no room in a bank would jump to its end
// value.
TEST like_tweens_stay_alike_when_a_few_are_mixed(void) {
    static const float to[4] = {0, 0, 0.6f, -0.8f};
    float values[2] = {0, 0}, turns[4][4] = {{0}};
    tween_to(&values[0], 1, 1);
    tween_to(&values[1], 1, 1, .ease = TWEEN_QUAD_IN);
    for (int i = 0; i < 4; i++) {
        turns[i][3] = 1;
        tween_quat(turns[i], to, 1, .ease = i < 2 ? TWEEN_QUINT_OUT : TWEEN_QUINT_IN_OUT);
    }
    tween_update(0.99f);
    for (int i = 0; i < 4; i++) {
        ASSERT_NEAR(0.8, turns[i][3]);
    }
    PASS();
}

// A small fixed world has room for few eases, and works out the rest one tween at a time.
TEST a_tween_has_the_same_bits_in_a_full_world_as_in_one_that_grows(void) {
    static const float turned[4] = {0, 0, 0.6f, -0.8f};
    tween_world_desc desc = {12, NULL, 0};
    tween_world *worlds[2] = {NULL, tween_world_create(&desc)};
    float values[2][12][4] = {{{0}}};
    bool alike = true;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < 12; i++) {
            tween_opts opts = zeroed_opts();
            opts.duration = 1;
            opts.world = worlds[side];
            opts.curve = i < 6 ? tween_curve_ease((tween_ease)(TWEEN_CUBIC_OUT + 3 * i))
                               : tween_curve_steps(2 + i, TWEEN_JUMP_START);
            values[side][i][3] = 1;
            if (i % 3 == 0) {
                tween_quat_ex(values[side][i], turned, &opts);
            } else if (i % 3 == 1) {
                tween_angle_ex(values[side][i], 6, &opts);
            } else {
                tween_color_ex(values[side][i], 0.1f, 0.7f, 0.3f, 0.9f, &opts);
            }
        }
    }
    for (int frame = 0; frame < 101; frame++) {
        tween_world_update(worlds[0], 0.01f);
        tween_world_update(worlds[1], 0.01f);
        for (int i = 0; i < 12 * 4; i++) {
            alike = alike && check_alike(values[0][i / 4][i % 4], values[1][i / 4][i % 4]);
        }
    }
    tween_world_destroy(worlds[1]);
    ASSERT(alike);
    ASSERT_BITS(6, values[1][10][0]);
    PASS();
}

// -- Every count -------------------------------------------------------------

enum { FORMS = 17, EVERY_FORM = FORMS, MOST = 160, FRAMES = 3 };

typedef struct variable {
    float f[16];
    double wide;
    int whole;
} variable;

static void start_form(int form, int index, variable *target, tween_world *world) {
    static const float turned[4] = {0, 0, 0.6f, -0.8f};
    static const float matrix[16] = {0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 3, 4, 5, 1};
    static const tween_key keys[] = {TWEEN_KEY(0, 1, TWEEN_QUAD_IN), TWEEN_KEY(1, 5, TWEEN_LINEAR)};
    static const double hundred = 100;
    tween_opts opts = zeroed_opts();
    opts.duration = (index % 3 ? 1.0f : 0.5f) + (float)index / 1024; // a third leave holes
    opts.ease = (tween_ease)((index * 11 + 5) % TWEEN_EASE_COUNT);
    opts.world = world;
    switch (form) {
    case 0:
        tween_to_ex(target->f, 100, &opts);
        break;
    case 1:
        tween_vec2_ex(target->f, 7, -2, &opts);
        break;
    case 2:
        tween_vec3_ex(target->f, 7, -2, 3, &opts);
        break;
    case 3:
        tween_vec4_ex(target->f, 7, -2, 3, 4, &opts);
        break;
    case 4:
        tween_quat_ex(target->f, turned, &opts);
        break;
    case 5:
        tween_value_ex(&tween_type_double, &target->wide, NULL, &hundred, &opts);
        break;
    case 6:
        tween_int_ex(&target->whole, 1000, &opts);
        break;
    case 7:
        tween_value_ex(&tween_type_mat4, target->f, NULL, matrix, &opts);
        break;
    case 8:
        tween_keys_ex(target->f, keys, COUNT_OF(keys), &opts);
        break;
    case 9:
        tween_shake_ex(target->f, 1 + index % 4, 2, &opts);
        break;
    case 10:
        tween_punch_ex(target->f, 1 + index % 4, matrix + 12, &opts);
        break;
    case 11:
        opts.ease = TWEEN_LINEAR;
        tween_spring2_ex(target->f, 7, -2, &opts);
        break;
    default:
        opts.color_space = (tween_color_space)(form - 12);
        tween_color_ex(target->f, 0.9f, 0.5f, 0.25f, 1, &opts);
    }
}

static void play_crowd(int form, int first, int end, tween_world *world, variable (*frames)[MOST]) {
    static variable crowd[MOST];
    for (int i = first; i < end; i++) {
        memset(&crowd[i], 0, sizeof crowd[i]);
        crowd[i].f[0] = crowd[i].f[5] = crowd[i].f[10] = crowd[i].f[15] = 1;
        start_form(form == EVERY_FORM ? i % FORMS : form, i, &crowd[i], world);
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        tween_world_update(world, 0.23f);
        memcpy(&frames[frame][first], &crowd[first], (size_t)(end - first) * sizeof *crowd);
    }
    tween_world_cancel_all(world);
}

// A few tweens of unlike eases have a world mix its lanes, which it keeps up as it fills.
static tween_world *make_mixing_world(int capacity) {
    static float few[3];
    const tween_world_desc desc = {capacity, NULL, 0};
    tween_world *world = tween_world_create(&desc);
    for (int i = 0; i < COUNT_OF(few); i++) {
        tween_to(&few[i], 1, 1, .ease = (tween_ease)i, .world = world);
    }
    tween_world_update(world, 0);
    tween_world_cancel_all(world);
    return world;
}

static bool are_alike(const variable *a, const variable *b) {
    bool alike = check_alike((float)a->whole, (float)b->whole) &&
                 check_alike((float)a->wide, (float)b->wide);
    for (int i = 0; i < COUNT_OF(a->f); i++) {
        alike = alike && check_alike(a->f[i], b->f[i]);
    }
    return alike;
}

TEST a_tween_of_any_form_has_the_same_bits_in_a_crowd_of_any_count(void) {
    static variable alone[FRAMES][MOST], among[FRAMES][MOST];
    for (int form = 0; form <= EVERY_FORM; form++) {
        int most = form == 0 || form == EVERY_FORM ? MOST : 34;
        for (int i = 0; i < most; i++) {
            tween_shutdown(); // so that each starts at the same clock
            play_crowd(form, i, i + 1, NULL, alone);
        }
        for (int count = 1; count <= most; count++) {
            for (int fixed = 0; fixed < 2; fixed++) {
                tween_world *world = make_mixing_world(fixed * (count + 2));
                play_crowd(form, 0, count, world, among);
                tween_world_destroy(world);
                for (int i = 0; i < FRAMES * count; i++) {
                    ASSERT(are_alike(&alone[i / count][i % count], &among[i / count][i % count]));
                }
            }
        }
        ASSERT(alone[0][1].f[0] != 1 || alone[0][1].f[2] != 0 || alone[0][1].wide != 0 ||
               alone[0][1].whole);
    }
    PASS();
}

SUITE(world_sizes_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(a_tween_has_the_same_bits_among_few_among_many_and_alone);
    RUN_TEST(tweens_complete_in_order_of_time_and_age_in_a_world_of_any_size);
    RUN_TEST(a_large_world_knows_when_its_next_tween_starts);
    RUN_TEST(like_tweens_stay_alike_when_a_few_are_mixed);
    RUN_TEST(a_tween_has_the_same_bits_in_a_full_world_as_in_one_that_grows);
    RUN_TEST(a_tween_of_any_form_has_the_same_bits_in_a_crowd_of_any_count);
}
