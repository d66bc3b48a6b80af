// .if_changed makes a tween safe to ask for every frame.
#include "support/vectors.h"

static tween_id head_for(float *x, float to) {
    return tween_to(x, to, 1, .if_changed = true, LOGGED("t"));
}

TEST asking_every_frame_plays_one_tween(void) {
    float x = 0;
    tween_id first = head_for(&x, 8);
    for (int frame = 1; frame <= 8; frame++) {
        ASSERT(tween_equal(first, head_for(&x, 8)));
        tween_update(0.125f);
        ASSERT_NEAR(frame, x);
    }
    ASSERT_LOG("t:start t:complete");
    PASS();
}

TEST nothing_starts_if_the_variable_is_there_and_at_rest(void) {
    float x = 8;
    ASSERT_FALSE(tween_is_alive(head_for(&x, 8)));
    tween_update(1);
    ASSERT(tween_count() == 0 && errors.count == 0);
    ASSERT_LOG("");
    PASS();
}

TEST a_new_value_takes_over(void) {
    float x = 0;
    head_for(&x, 8);
    tween_update(0.5f);
    head_for(&x, 0);
    tween_update(0.5f);
    ASSERT_NEAR(2, x);
    ASSERT_EQ(1, tween_count());
    PASS();
}

TEST a_variable_that_is_only_passing_the_value_is_brought_back(void) {
    float x = 0;
    tween_to(&x, 8, 1);
    tween_update(0.5f);
    ASSERT(tween_is_alive(head_for(&x, x)));
    tween_update(1);
    ASSERT_NEAR(4, x);
    PASS();
}

TEST of_several_wishes_in_one_frame_the_last_counts(void) {
    float x = 0, y = 0;
    head_for(&x, 8);
    head_for(&x, 0);
    head_for(&y, 8);
    tween_update(0);
    head_for(&y, 3);
    head_for(&y, 8);
    tween_update(2);
    ASSERT_BITS(0, x);
    ASSERT_BITS(8, y);
    PASS();
}

TEST a_tween_that_is_waiting_or_was_made_without_the_option_counts(void) {
    float x = 0;
    tween_id waiting = tween_to(&x, 8, 1, .delay = 1);
    tween_update(0.5f);
    ASSERT(tween_equal(waiting, head_for(&x, 8)));
    PASS();
}

TEST a_tween_that_has_turned_back_is_not_heading_there(void) {
    float x = 0;
    tween_id first = head_for(&x, 8);
    tween_update(0.5f);
    tween_reverse(first);
    head_for(&x, 8);
    tween_update(1);
    ASSERT_BITS(8, x);
    PASS();
}

TEST one_changed_or_lost_component_starts_a_vector_again(void) {
    float v[2] = {1, 0};
    tween_id first = tween_vec2(v, 1, 8, 1, .if_changed = true);
    ASSERT(tween_is_alive(first));
    tween_to(&v[0], 5, 0);
    tween_update(0.5f);
    ASSERT_FALSE(tween_equal(first, tween_vec2(v, 1, 8, 1, .if_changed = true)));
    tween_update(1);
    ASSERT_VEC2(1, 8, v);
    PASS();
}

TEST a_value_that_the_game_changes_is_tweened_back(void) {
    float x = 0;
    head_for(&x, 8);
    tween_update(1);
    x = 4;
    head_for(&x, 8);
    tween_update(0.5f);
    ASSERT_NEAR(6, x);
    PASS();
}

TEST a_shake_does_not_count_as_a_change(void) {
    float x = 8;
    tween_shake(&x, 1, 1, 1);
    tween_update(0.125f);
    ASSERT_FALSE(tween_is_alive(head_for(&x, 8)));
    PASS();
}

TEST it_is_for_lone_tweens_to_a_given_value(void) {
    float x = 0;
    tween_id group = tween_group();
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "if_changed", tween_by(&x, 1, 1, .if_changed = true));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "if_changed", tween_wait(1, .if_changed = true));
    ASSERT_REFUSED(TWEEN_ERROR_ARGUMENT, "if_changed",
                   tween_to(&x, 1, 1, .if_changed = true, .parent = group));
    PASS();
}

static tween_id set_toward(float *x, float to) {
    return tween_from_to(NULL, *x, to, 1, .set_float = store_float, .user = x, .if_changed = true);
}

TEST a_setter_is_known_by_its_function_and_user(void) {
    float x = 0, y = 0;
    tween_id slide = set_toward(&x, 8);
    tween_update(0.5f);
    ASSERT(tween_equal(slide, set_toward(&x, 8)));
    ASSERT_FALSE(tween_equal(slide, set_toward(&y, 8)));
    tween_update(0.5f);
    ASSERT_BITS(8, x);
    ASSERT_FALSE(tween_is_alive(set_toward(&x, 8)));
    ASSERT_EQ(0, errors.count);
    PASS();
}

TEST a_tween_that_is_put_aside_is_not_heading_anywhere(void) {
    float x = 0;
    tween_id kept = tween_to(&x, 8, 1, .keep = true);
    tween_update(1);
    x = 0;
    ASSERT_FALSE(tween_equal(kept, head_for(&x, 8)));
    tween_update(1);
    ASSERT_BITS(8, x);
    PASS();
}

TEST a_tween_of_an_overlapping_vector_is_not_the_same_tween(void) {
    float v[3] = {0, 0, 0};
    tween_vec2(v, 8, 8, 1);
    tween_vec2(v + 1, 8, 8, 1, .if_changed = true);
    tween_update(1);
    ASSERT_VEC3(8, 8, 8, v);
    PASS();
}

static void mix_pair(void *out, const void *a, const void *b, float t) {
    for (int i = 0; i < 2; i++) {
        ((float *)out)[i] = tween_lerp(((const float *)a)[i], ((const float *)b)[i], t);
    }
}

// At three places, so that the alignment of the array cannot matter.
TEST a_tween_of_your_own_type_next_door_does_not_count(void) {
    static const tween_type pair = {2 * sizeof(float), mix_pair};
    static const float to[2] = {8, 8};
    float v[5] = {0, 0, 0, 0, 0};
    for (int i = 0; i < 3; i++) {
        tween_id neighbour = tween_value(&pair, v + i, NULL, to, 1);
        ASSERT_FALSE(tween_is_alive(head_for(v + i + 2, 0)));
        tween_cancel(neighbour);
    }
    PASS();
}

TEST of_two_tweens_on_their_way_the_younger_counts(void) {
    float x = 0;
    tween_id older = tween_to(&x, 4, 1), younger = tween_to(&x, 8, 1, .delay = 2);
    ASSERT(tween_equal(younger, head_for(&x, 8)));
    ASSERT_FALSE(tween_equal(older, head_for(&x, 4)));
    PASS();
}

SUITE(if_changed_suite) {
    USE_FRESH_WORLD();
    RUN_TEST(asking_every_frame_plays_one_tween);
    RUN_TEST(nothing_starts_if_the_variable_is_there_and_at_rest);
    RUN_TEST(a_new_value_takes_over);
    RUN_TEST(a_variable_that_is_only_passing_the_value_is_brought_back);
    RUN_TEST(of_several_wishes_in_one_frame_the_last_counts);
    RUN_TEST(a_tween_that_is_waiting_or_was_made_without_the_option_counts);
    RUN_TEST(a_tween_that_has_turned_back_is_not_heading_there);
    RUN_TEST(one_changed_or_lost_component_starts_a_vector_again);
    RUN_TEST(a_value_that_the_game_changes_is_tweened_back);
    RUN_TEST(a_shake_does_not_count_as_a_change);
    RUN_TEST(it_is_for_lone_tweens_to_a_given_value);
    RUN_TEST(a_setter_is_known_by_its_function_and_user);
    RUN_TEST(a_tween_that_is_put_aside_is_not_heading_anywhere);
    RUN_TEST(a_tween_of_an_overlapping_vector_is_not_the_same_tween);
    RUN_TEST(a_tween_of_your_own_type_next_door_does_not_count);
    RUN_TEST(of_two_tweens_on_their_way_the_younger_counts);
}
