// Cancelling and moving by address.
#include "support/actions.h"
#include "support/support.h"
#include "support/vectors.h"

typedef struct sprite {
    float position[2], alpha;
    int calls;
} sprite;

TEST cancel_object_cancels_whatever_points_into_it_in_any_state(void) {
    sprite hero = {{0, 0}, 0, 0};
    tween_id other_root = tween_sequence();
    tween_wait(10, .parent = other_root, LOGGED("other"));
    tween_id handles[7];
    handles[0] = tween_vec2(hero.position, 8, 8, 5);
    handles[1] = tween_to(&hero.alpha, 1, 0.5f, .keep = true);
    handles[2] = tween_to(&hero.alpha, 1, 1, .delay = 5);
    handles[3] = tween_to(&hero.alpha, 1, 1, .paused = true);
    handles[4] = tween_to(&hero.alpha, 1, 1, .parent = other_root);
    handles[5] = tween_wait(5, .user = &hero.calls);
    handles[6] = tween_wait(5, .parent = tween_group(.user = &hero));
    tween_update(1);
    for (int i = 0; i < COUNT_OF(handles); i++) {
        ASSERT(tween_is_alive(handles[i]));
    }
    tween_cancel_object(&hero, sizeof hero);
    for (int i = 0; i < COUNT_OF(handles); i++) {
        ASSERT_FALSE(tween_is_alive(handles[i]));
    }
    ASSERT(tween_is_playing(other_root));
    ASSERT_EQ(1, tween_count());
    PASS();
}

TEST cancel_object_stops_at_the_objects_edges(void) {
    enum { SIZE = 200 };
    static char bytes[SIZE];
    tween_id timers[SIZE];
    for (int round = 0; round < 40; round++) {
        int first = random_below(SIZE), size = round == 0 ? 0 : random_below(SIZE - first + 1);
        for (int i = 0; i < SIZE; i++) {
            timers[i] = tween_wait(1, .user = &bytes[i]);
        }
        tween_cancel_object(&bytes[first], (size_t)size);
        for (int i = 0; i < SIZE; i++) {
            ASSERT_EQ(i < first || i >= first + size, tween_is_alive(timers[i]));
        }
        tween_cancel_all();
    }
    PASS();
}

TEST cancel_object_calls_no_callback_whose_user_lies_there(void) {
    static sprite hero;
    tween_to(&hero.alpha, 1, 1, .on_cancel = count_call, .user = &hero.calls);
    tween_to(&hero.position[0], 1, 1, ENDS_LOGGED("outside"));
    tween_id steps = tween_sequence(.on_cancel = count_call, .user = &hero.calls);
    tween_wait(1, .parent = steps, .on_cancel = count_call, .user = &hero.calls);
    tween_cancel_object(&hero, sizeof hero);
    ASSERT_EQ(0, hero.calls);
    ASSERT_LOG("outside:cancel");
    PASS();
}

static void cancel_everything(tween_id tween, void *user) {
    (void)tween;
    (void)user;
    tween_cancel_all();
}

TEST cancel_object_keeps_them_silent_though_a_callback_cancels_them_meanwhile(void) {
    static sprite hero;
    tween_wait(1, .on_cancel = count_call, .user = &hero.calls);
    tween_to(&hero.alpha, 1, 1, .on_cancel = cancel_everything);
    tween_wait(1, .on_cancel = count_call, .user = &hero.calls);
    tween_cancel_object(&hero, sizeof hero);
    ASSERT_EQ(0, hero.calls);
    ASSERT_EQ(0, tween_count());
    PASS();
}

TEST an_endless_sequence_ends_with_its_object(void) {
    float *position = (float *)calloc(2, sizeof(float));
    with_two_steps(tween_sequence(.loop = TWEEN_YOYO), position, position + 1);
    tween_update(0.5f);
    tween_cancel_object(position, 2 * sizeof(float));
    free(position);
    tween_update(100);
    ASSERT_EQ(0, tween_count());
    PASS();
}

static void destroy_sprite(tween_id tween, void *doomed) {
    (void)tween;
    tween_cancel_object(doomed, sizeof(sprite));
    memset(doomed, 0, sizeof(sprite));
}

TEST an_object_may_be_destroyed_from_its_own_callback(void) {
    const sprite zeroed = {{0, 0}, 0, 0};
    sprite hero = zeroed;
    tween_vec2(hero.position, 8, 8, 2, .on_update = count_call, .user = &hero.calls);
    tween_to(&hero.alpha, 1, 1, .on_complete = destroy_sprite, .user = &hero);
    tween_wait(1, .on_complete = count_call, .user = &hero.calls);
    update_times(2, 0.75f);
    ASSERT_FLOATS(zeroed.position, hero.position, COUNT_OF(hero.position), 0);
    ASSERT(hero.alpha == 0 && hero.calls == 0);
    ASSERT_EQ(0, tween_count());
    PASS();
}

TEST a_timeline_that_loses_steps_still_says_when_all_have_landed(void) {
    for (int destroyed = 1; destroyed <= 2; destroyed++) {
        float tiles[2] = {0, 0};
        tween_id fall = tween_group(ENDS_LOGGED("landed"));
        tween_to(&tiles[0], 8, 2, .parent = fall);
        tween_to(&tiles[1], 8, 1, .parent = fall);
        tween_update(0.5f);
        tween_cancel_object(tiles, (size_t)destroyed * sizeof(float));
        tween_update(1.25f);
        ASSERT_LOG("");
        ASSERT_NEAR(destroyed == 1 ? 8 : 4, tiles[1]);
        tween_update(0.25f);
        ASSERT_LOG("landed:complete");
    }
    PASS();
}

TEST cancel_target_on_one_component_cancels_the_whole_tween(void) {
    float v[4] = {0};
    tween_vec3(v, 8, 8, 8, 1, ENDS_LOGGED("move"));
    tween_to(&v[3], 8, 1);
    tween_id timer = tween_wait(1, .user = &v[2]);
    tween_update(0.25f);
    tween_cancel_target(&v[2]);
    tween_update(0.25f);
    ASSERT_LOG("move:cancel");
    ASSERT_NEAR(2, v[0]);
    ASSERT_NEAR(4, v[3]);
    ASSERT(tween_is_alive(timer));
    PASS();
}

TEST keys_are_not_tracked(void) {
    static const tween_key keys[] = {{0, 0, TWEEN_LINEAR, NULL}, {1, 8, TWEEN_LINEAR, NULL}};
    float x = 0;
    tween_id played = tween_keys(&x, keys, 2);
    tween_cancel_object(keys, sizeof keys);
    ASSERT(tween_is_alive(played));
    PASS();
}

TEST move_object_points_targets_and_users_at_the_new_place(void) {
    sprite old = {{0, 0}, 0, 0};
    tween_vec2(old.position, 8, 16, 1, .on_complete = count_call, .user = &old.calls);
    tween_to(&old.alpha, 8, 1, .parent = tween_sequence(), .delay = 0.5f);
    tween_update(0.25f);
    sprite now = old, left = old;
    tween_move_object(&old, &now, sizeof old);
    tween_update(0.25f);
    ASSERT_NEAR(8, now.position[1]);
    tween_update(0.5f);
    ASSERT_NEAR(4, now.alpha);
    ASSERT_EQ(1, now.calls);
    ASSERT_FLOATS(left.position, old.position, COUNT_OF(old.position), 0);
    ASSERT(old.alpha == 0 && old.calls == 0);
    PASS();
}

TEST a_moved_tween_is_found_at_its_new_address_only(void) {
    float v[2] = {0, 0};
    tween_to(&v[0], 8, 1, ENDS_LOGGED("moved"));
    tween_update(0.25f);
    tween_move_object(&v[0], &v[1], sizeof(float));
    tween_cancel_target(&v[0]);
    ASSERT_LOG("");
    tween_to(&v[1], 0, 1);
    tween_update(0);
    ASSERT_LOG("moved:cancel");
    PASS();
}

TEST move_object_never_reads_the_old_place(void) {
    float *old = (float *)calloc(1, sizeof(float)), now = 0;
    volatile uintptr_t address = (uintptr_t)old;
    tween_to(old, 8, 1);
    tween_update(0.25f);
    free(old);
    // NOLINTNEXTLINE(performance-no-int-to-ptr, clang-analyzer-unix.Malloc): only the address
    tween_move_object((const void *)address, &now, sizeof now);
    tween_update(0.25f);
    ASSERT_NEAR(4, now);
    PASS();
}

TEST the_old_and_new_places_may_overlap(void) {
    enum { COUNT = 50 };
    float v[COUNT + 1] = {0};
    for (int i = 0; i < COUNT; i++) {
        tween_to(&v[i], (float)(4 * i), 4);
    }
    tween_update(1);
    for (int move = 0; move < 2; move++) {
        float *old = v + move, *now = v + 1 - move;
        memmove(now, old, COUNT * sizeof(float));
        tween_move_object(old, now, COUNT * sizeof(float));
        tween_update(1);
        for (int i = 0; i < COUNT; i++) {
            ASSERT_NEAR((2 + move) * i, now[i]);
        }
    }
    PASS();
}

TEST moving_no_bytes_or_to_the_same_place_does_nothing(void) {
    float x = 0, y = 0;
    tween_to(&x, 8, 1);
    tween_move_object(&x, &y, 0);
    tween_move_object(NULL, &y, 0);
    tween_move_object(&x, &x, sizeof x);
    tween_update(0.25f);
    ASSERT_NEAR(2, x);
    ASSERT_BITS(0, y);
    ASSERT_EQ(0, errors.count);
    PASS();
}

static void move_to_the_next(tween_id tween, void *pair) {
    (void)tween;
    float *v = (float *)pair;
    v[1] = v[0];
    tween_move_object(&v[0], &v[1], sizeof(float));
    v[0] = -1;
}

TEST an_object_may_be_moved_from_its_own_callback(void) {
    float v[2] = {0, 0};
    tween_to(&v[0], 8, 1, .on_start = move_to_the_next, .user = v);
    tween_update(0.25f);
    ASSERT_BITS(-1, v[0]);
    ASSERT_NEAR(2, v[1]);
    PASS();
}

TEST a_null_object_holds_nothing_and_cannot_move(void) {
    float x = 0;
    tween_to(&x, 8, 1);
    ASSERT_FALSE(tween_is_animating(NULL, SIZE_MAX));
    tween_cancel_object(NULL, SIZE_MAX);
    tween_move_object(NULL, &x, sizeof x);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "tween_move_object");
    tween_move_object(&x, NULL, sizeof x);
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "tween_move_object");
    tween_update(1);
    ASSERT_BITS(8, x);
    PASS();
}

TEST a_kept_timeline_lives_while_a_replay_would_do_anything(void) {
    float x = 0, y = 0;
    tween_id kept = tween_group(.keep = true),
             told = tween_group(.keep = true, .on_start = log_start, NAMED("a"));
    tween_to(&x, 8, 1, .parent = kept);
    tween_to(&y, 8, 1, .parent = kept);
    tween_wait(1, .parent = told, .user = &x);
    tween_update(1);
    tween_cancel_object(&x, sizeof x);
    ASSERT(tween_is_alive(kept) && tween_is_alive(told));
    tween_cancel_object(&y, sizeof y);
    ASSERT_FALSE(tween_is_alive(kept));
    PASS();
}

TEST an_object_with_a_setter_is_animating_and_can_be_finished(void) {
    float x = 0;
    tween_from_to(NULL, 0, 8, 1, .set_float = store_float, .user = &x);
    ASSERT(tween_is_animating(&x, sizeof x));
    tween_finish_object(&x, sizeof x);
    ASSERT_BITS(8, x);
    PASS();
}

TEST a_root_that_has_lost_the_object_is_not_finished_with_it(void) {
    float v[2] = {0, 0};
    tween_vec2(v, 8, 8, 2);
    tween_to(&v[1], -8, 0.5f);
    tween_update(1);
    ASSERT_FALSE(tween_is_animating(&v[1], sizeof v[1]));
    tween_finish_object(&v[1], sizeof v[1]);
    ASSERT_VEC2(4, -8, v);
    PASS();
}

TEST a_timeline_that_could_never_complete_goes_with_its_object(void) {
    float x = 0;
    tween_id intro = tween_sequence(ENDS_LOGGED("s"));
    tween_to(&x, 1, 1, .parent = intro);
    tween_to(&x, 2, 1, .parent = intro, .loop = TWEEN_YOYO);
    tween_update(1.5f);
    tween_cancel_object(&x, sizeof x);
    ASSERT_EQ(0, tween_count());
    ASSERT_LOG("s:cancel");
    PASS();
}

TEST a_moved_tween_takes_its_variable_from_one_that_was_left_there(void) {
    float pair[2] = {0, 0};
    tween_to(&pair[0], 8, 1, ENDS_LOGGED("moved"));
    tween_to(&pair[1], -8, 1, .ease = TWEEN_QUAD_IN, ENDS_LOGGED("left"));
    tween_update(0.25f);
    tween_move_object(&pair[0], &pair[1], sizeof pair[0]);
    ASSERT_LOG("left:cancel");
    for (int frame = 2; frame <= 4; frame++) {
        tween_update(0.25f);
        ASSERT_NEAR(2 * frame, pair[1]);
    }
    ASSERT_LOG("moved:complete");
    PASS();
}

TEST a_moved_step_takes_its_variable_from_another_of_its_root(void) {
    float pair[2] = {0, 0};
    tween_id both = tween_group(ENDS_LOGGED("a"));
    tween_to(&pair[0], 8, 1, .parent = both);
    tween_to(&pair[1], -8, 1, .parent = both, .ease = TWEEN_QUAD_IN);
    tween_update(0.25f);
    tween_move_object(&pair[0], &pair[1], sizeof pair[0]);
    for (int frame = 2; frame <= 4; frame++) {
        tween_update(0.25f);
        ASSERT_NEAR(2 * frame, pair[1]);
    }
    ASSERT_LOG("a:complete");
    PASS();
}

TEST a_moved_tween_that_waits_leaves_its_variable_alone_until_it_starts(void) {
    float pair[2] = {0, 0};
    tween_to(&pair[1], 8, 1, ENDS_LOGGED("left"));
    tween_to(&pair[0], 0, 1, .delay = 0.5f);
    tween_update(0.25f);
    tween_move_object(&pair[0], &pair[1], sizeof pair[0]);
    ASSERT_LOG("");
    tween_update(0.75f);
    ASSERT_LOG("left:cancel");
    ASSERT_NEAR(2, pair[1]);
    PASS();
}

SUITE(objects_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(cancel_object_cancels_whatever_points_into_it_in_any_state);
    RUN_TEST(cancel_object_stops_at_the_objects_edges);
    RUN_TEST(cancel_object_calls_no_callback_whose_user_lies_there);
    RUN_TEST(cancel_object_keeps_them_silent_though_a_callback_cancels_them_meanwhile);
    RUN_TEST(an_endless_sequence_ends_with_its_object);
    RUN_TEST(an_object_may_be_destroyed_from_its_own_callback);
    RUN_TEST(a_timeline_that_loses_steps_still_says_when_all_have_landed);
    RUN_TEST(cancel_target_on_one_component_cancels_the_whole_tween);
    RUN_TEST(keys_are_not_tracked);
    RUN_TEST(move_object_points_targets_and_users_at_the_new_place);
    RUN_TEST(a_moved_tween_is_found_at_its_new_address_only);
    RUN_TEST(move_object_never_reads_the_old_place);
    RUN_TEST(the_old_and_new_places_may_overlap);
    RUN_TEST(moving_no_bytes_or_to_the_same_place_does_nothing);
    RUN_TEST(an_object_may_be_moved_from_its_own_callback);
    RUN_TEST(a_null_object_holds_nothing_and_cannot_move);
    RUN_TEST(a_kept_timeline_lives_while_a_replay_would_do_anything);
    RUN_TEST(an_object_with_a_setter_is_animating_and_can_be_finished);
    RUN_TEST(a_root_that_has_lost_the_object_is_not_finished_with_it);
    RUN_TEST(a_timeline_that_could_never_complete_goes_with_its_object);
    RUN_TEST(a_moved_tween_takes_its_variable_from_one_that_was_left_there);
    RUN_TEST(a_moved_step_takes_its_variable_from_another_of_its_root);
    RUN_TEST(a_moved_tween_that_waits_leaves_its_variable_alone_until_it_starts);
}
