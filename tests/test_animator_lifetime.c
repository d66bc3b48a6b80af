// Bindings, memory, rollback and the end of an animator.
#include "support/clip_kit.h"

#include <stdlib.h>
#include <string.h>

static void add_glow(const char *name, float from, float to) {
    const float times[] = {0, 1}, values[] = {from, to};
    tween_channel channel = channel_of("power", TWEEN_PROPERTY, 2, times, values);
    add_clip(name, &channel, 1);
}

TEST properties_are_layered_as_bones_are(void) {
    float values[VALUES];
    add_glow("dim", 1, 1);
    add_glow("flash", 23, 23);
    add_glow("flicker", 7, 7);
    tween_animator_play(actor, "dim", .weight = 0.5f);
    tween_animator_play(actor, "flash", .layer = 1, .weight = 0.25f);
    tween_animator_play(actor, "flicker", .layer = 2, .additive = true);
    tween_animator_evaluate_properties(actor, values);
    ASSERT_NEAR(0.75 * 3 + 0.25 * 23 + 2, values[POWER]);
    ASSERT_BITS(0, values[MORPHS]);
    PASS();
}

TEST an_update_writes_a_bound_variable(void) {
    float power = 0;
    add_glow("glow", 0, 10);
    ASSERT(tween_animator_bind(actor, "power", &power));
    tween_update(0);
    ASSERT_BITS(5, power);
    tween_animator_play(actor, "glow");
    tween_update(0.25f);
    ASSERT_NEAR(2.5, power);
    ASSERT_EQ(1, tween_count());
    ASSERT(tween_animator_bind(actor, "power", NULL));
    tween_update(0.25f);
    ASSERT_NEAR(2.5, power);
    ASSERT_FALSE(tween_animator_bind(actor, "hip", &power));
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "\"hip\"");
    PASS();
}

TEST a_binding_moves_and_ends_with_its_object(void) {
    float old_place[3] = {7, 7, 7}, new_place[3] = {7, 7, 7};
    ASSERT(tween_animator_bind(actor, "morphs", old_place));
    tween_move_object(old_place, new_place, sizeof old_place);
    tween_update(0.1f);
    ASSERT(old_place[0] == 7 && new_place[0] == 0 && new_place[2] == 0);
    tween_cancel_object(new_place, sizeof new_place);
    new_place[0] = 7;
    tween_update(0.1f);
    ASSERT_BITS(7, new_place[0]);
    PASS();
}

TEST cancelling_the_users_object_takes_its_clip_away_in_silence(void) {
    int calls = 0;
    add_slide("run", "hip", 5, 5, 1);
    tween_animator_play(actor, "run", .on_cancel = count_call, .user = &calls);
    tween_cancel_object(&calls, sizeof calls);
    ASSERT_BITS(0, shown_x(HIP));
    ASSERT_EQ(0, calls);
    PASS();
}

TEST an_animator_works_on_after_everything_is_cancelled(void) {
    float power = 0;
    add_slide("a", "hip", 4, 4, 1);
    add_slide("b", "hip", 8, 8, 1);
    tween_animator_bind(actor, "power", &power);
    tween_animator_play(actor, "a");
    tween_animator_play(actor, "b", .fade = 1);
    tween_cancel_all();
    tween_update(2);
    ASSERT_BITS(0, shown_x(HIP));
    tween_animator_play(actor, "a");
    tween_update(0.5f);
    ASSERT_BITS(4, shown_x(HIP));
    ASSERT_BITS(5, power);
    tween_animator_bind(actor, "power", NULL);
    PASS();
}

TEST playing_allocates_nothing(void) {
    static const tween_marker marker = {0.5f, "step"};
    const char *names[] = {"a", "b", "c"};
    add_slide("a", "hip", 0, 1, 1);
    add_slide("b", "hip", 0, 1, 0.3f);
    add_markers("c", 1, &marker, 1);
    int allocations = heap.allocations;
    for (int i = 0; i < 300; i++) {
        const char *name = names[random_below(3)];
        tween_animator_play(
            actor, name, .fade = 0.5f, .layer = i % 3, .count = i % 4, .on_marker = log_marker,
            .fade_ease = (tween_ease)(i % TWEEN_EASE_COUNT), .restart = true, ENDS_LOGGED("x"));
        tween_update(0.05f);
        clear_log();
    }
    ASSERT_EQ(0, errors.count);
    ASSERT_EQ(allocations, heap.allocations);
    PASS();
}

TEST an_animator_full_of_playing_clips_refuses_one_more(void) {
    add_slide("a", "hip", 4, 4, 1);
    add_slide("b", "hip", 8, 8, 1);
    tween_animator_destroy(actor);
    actor = tween_animator_create(NULL, rig, .capacity = 1);
    tween_animator_play(actor, "a");
    ASSERT_REFUSED(TWEEN_ERROR_FULL, "\"b\"", tween_animator_play(actor, "b", .layer = 1));
    ASSERT_BITS(4, shown_x(HIP));
    ASSERT(tween_is_alive(tween_animator_play(actor, "b")));
    ASSERT_BITS(8, shown_x(HIP));
    PASS();
}

TEST making_an_animator_can_fail_at_any_allocation(void) {
    tween_animator_destroy(actor);
    actor = NULL;
    for (int nth = 1; !actor; nth++) {
        tween_shutdown();
        heap.fail_in = nth;
        actor = tween_animator_create(NULL, rig);
        ASSERT(actor || check_error(TWEEN_ERROR_FULL, "tween_animator_create"));
    }
    ASSERT_FALSE(tween_animator_create(NULL, NULL));
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "rig is NULL");
    ASSERT_FALSE(tween_animator_create(NULL, rig, .capacity = 65));
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "capacity");
    PASS();
}

static void destroy_actor(tween_id tween, void *user) {
    (void)tween;
    (void)user;
    tween_animator *doomed = actor;
    actor = NULL;
    tween_animator_destroy(doomed);
}

TEST destroying_an_animator_cancels_its_clips_even_from_their_callbacks(void) {
    add_slide("a", "hip", 0, 1, 1);
    add_slide("b", "hip", 0, 1, 2);
    tween_animator_play(actor, "a", .on_complete = destroy_actor);
    tween_animator_play(actor, "b", .layer = 1, .fade = 3, ENDS_LOGGED("b"));
    tween_update(1.5f);
    ASSERT_LOG("b:cancel");
    actor = tween_animator_create(NULL, rig);
    tween_animator_play(actor, "a", .on_cancel = destroy_actor);
    ASSERT_FALSE(tween_is_alive(tween_animator_play(actor, "b", .fade = 1)));
    tween_update(1);
    ASSERT_EQ(0, tween_count());
    PASS();
}

static void play_c(tween_id tween, void *user) {
    (void)tween;
    (void)user;
    tween_animator_play(actor, "c");
}

TEST what_on_cancel_plays_comes_last_and_wins(void) {
    add_slide("a", "hip", 1, 1, 1);
    add_slide("b", "hip", 2, 2, 1);
    add_slide("c", "hip", 3, 3, 1);
    tween_animator_play(actor, "a", .on_cancel = play_c);
    tween_animator_play(actor, "b", .fade = 1, ENDS_LOGGED("b"));
    ASSERT_LOG("b:cancel");
    tween_update(0.5f);
    ASSERT_BITS(3, shown_x(HIP));
    PASS();
}

TEST an_animator_may_be_destroyed_after_a_shutdown(void) {
    add_slide("a", "hip", 1, 1, 1);
    tween_animator_play(actor, "a", ENDS_LOGGED("a"));
    tween_shutdown();
    ASSERT_LOG("a:cancel");
    ASSERT_REFUSED(TWEEN_ERROR_STATE, "world", tween_animator_play(actor, "a"));
    PASS();
}

static float play_a_scene(tween_world *world) {
    tween_animator_play(actor, "a", .fade = 0.7f, .loop = TWEEN_YOYO);
    tween_world_update(world, 0.3f);
    tween_animator_play(actor, "b", .layer = 1, .fade = 0.4f);
    tween_world_update(world, 0.2f);
    return shown_x(HIP);
}

TEST a_world_and_its_animator_roll_back_together(void) {
    tween_animator_desc own = {rig, 0, NULL, 0, NULL, 0};
    tween_world_desc desc = {32, NULL, tween_world_memory_size(32)};
    size_t size = desc.memory_size + tween_animator_memory_size(&own);
    add_slide("a", "hip", 0, 10, 1);
    add_slide("b", "hip", 3, -7, 2);
    tween_animator_destroy(actor);
    char *memory = (char *)malloc(2 * size);
    desc.memory = memory;
    tween_world *world = tween_world_create(&desc);
    actor = tween_animator_create(world, rig, .memory = memory + desc.memory_size,
                                  .memory_size = size - desc.memory_size);
    tween_animator_play(actor, "b");
    tween_world_update(world, 0.1f);
    memcpy(memory + size, memory, size);
    float first = play_a_scene(world);
    memcpy(memory, memory + size, size);
    float second = play_a_scene(world);
    destroy_actor(zeroed_handle(), NULL);
    tween_world_destroy(world);
    free(memory);
    ASSERT(first != 0);
    ASSERT_BITS(first, second);
    PASS();
}

TEST an_animator_with_nothing_moving_lets_the_world_sleep(void) {
    float power = 0;
    add_glow("glow", 0, 10);
    tween_animator_bind(actor, "power", &power);
    tween_animator_play(actor, "glow");
    tween_update(0.5f);
    ASSERT_BITS(0, tween_idle_time());
    tween_update(1);
    ASSERT_BITS(10, power);
    ASSERT_BITS(infinite(), tween_idle_time());
    PASS();
}

TEST a_world_without_room_for_a_fade_refuses_it_whole(void) {
    tween_world_desc desc = {3, NULL, 0};
    tween_world *world = tween_world_create(&desc);
    tween_world_set_error_handler(world, record_error, &errors);
    add_slide("a", "hip", 4, 4, 1);
    add_slide("b", "hip", 8, 8, 1);
    tween_animator_destroy(actor);
    actor = tween_animator_create(world, rig);
    tween_id a = tween_animator_play(actor, "a");
    ASSERT_REFUSED(TWEEN_ERROR_FULL, "world is full", tween_animator_play(actor, "b", .fade = 1));
    ASSERT(tween_is_playing(a));
    tween_animator_play(actor, "b");
    ASSERT_BITS(8, shown_x(HIP));
    tween_world_destroy(world);
    PASS();
}

TEST a_full_world_refuses_a_clip_and_cuts_a_fade_short(void) {
    const tween_world_desc desc = {2, NULL, 0};
    tween_world *world = tween_world_create(&desc);
    tween_animator *hero = tween_animator_create(world, rig);
    tween_world_set_error_handler(world, record_error, &errors);
    add_slide("walk", "hip", 0, 8, 1);
    tween_animator_play(hero, "walk", ENDS_LOGGED("a"));
    ASSERT_REFUSED(TWEEN_ERROR_FULL, "world is full",
                   tween_animator_play(hero, "walk", .layer = 1));
    ASSERT_EQ(NULL, tween_animator_create(world, rig));
    ASSERT_ERROR(TWEEN_ERROR_FULL, "tween_animator_create");
    tween_animator_stop(hero, "walk", 1);
    ASSERT_BITS(0, tween_animator_weight(hero, "walk"));
    ASSERT_LOG("a:cancel");
    tween_animator_destroy(hero);
    tween_world_destroy(world);
    PASS();
}

static void stop_and_destroy(tween_id tween, void *animator) {
    (void)tween;
    tween_animator_stop((tween_animator *)animator, NULL, 0);
    tween_animator_destroy((tween_animator *)animator);
}

TEST an_animator_that_is_being_destroyed_refuses_commands(void) {
    add_slide("walk", "hip", 0, 8, 1);
    int blocks = heap.blocks;
    tween_animator_play(actor, "walk", .on_cancel = stop_and_destroy, .user = actor);
    tween_animator_destroy(actor);
    actor = NULL;
    ASSERT_ERROR(TWEEN_ERROR_STATE, "tween_animator_stop");
    ASSERT_EQ(blocks - 1, heap.blocks);
    PASS();
}

TEST an_animator_needs_a_description_and_root_motion_a_root(void) {
    ASSERT_EQ(NULL, tween_animator_create(NULL, rig, .root_motion = TWEEN_TURN_Z));
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "root_motion");
    ASSERT_EQ(0, tween_animator_memory_size(NULL));
    ASSERT_ERROR(TWEEN_ERROR_ARGUMENT, "desc is NULL");
    PASS();
}

TEST an_animator_stays_within_your_memory_wherever_that_begins(void) {
    tween_animator_desc desc = {rig, 1, NULL, 0, NULL, 0};
    static char memory[2048];
    desc.memory_size = tween_animator_memory_size(&desc);
    add_glow("glow", 0, 10);
    for (size_t start = 0; start < 64; start++) {
        float power = 0;
        tween_animator_destroy(actor);
        memset(memory, 'x', sizeof memory - 1);
        desc.memory = memory + start;
        actor = tween_animator_create_ex(NULL, &desc);
        tween_animator_bind(actor, "power", &power);
        tween_animator_play(actor, "glow");
        tween_update(0.5f);
        tween_animator_bind(actor, "power", NULL);
        ASSERT_NEAR(5, power);
        ASSERT(strspn(memory, "x") >= start);
        ASSERT_EQ(sizeof memory - 1 - start - desc.memory_size,
                  strspn(memory + start + desc.memory_size, "x"));
    }
    PASS();
}

SUITE(animator_lifetime_suite) {
    USE_FRESH_ACTOR();
    RUN_TEST(properties_are_layered_as_bones_are);
    RUN_TEST(an_update_writes_a_bound_variable);
    RUN_TEST(a_binding_moves_and_ends_with_its_object);
    RUN_TEST(cancelling_the_users_object_takes_its_clip_away_in_silence);
    RUN_TEST(an_animator_works_on_after_everything_is_cancelled);
    RUN_TEST(playing_allocates_nothing);
    RUN_TEST(an_animator_full_of_playing_clips_refuses_one_more);
    RUN_TEST(making_an_animator_can_fail_at_any_allocation);
    RUN_TEST(destroying_an_animator_cancels_its_clips_even_from_their_callbacks);
    RUN_TEST(what_on_cancel_plays_comes_last_and_wins);
    RUN_TEST(an_animator_may_be_destroyed_after_a_shutdown);
    RUN_TEST(a_world_and_its_animator_roll_back_together);
    RUN_TEST(an_animator_with_nothing_moving_lets_the_world_sleep);
    RUN_TEST(a_world_without_room_for_a_fade_refuses_it_whole);
    RUN_TEST(a_full_world_refuses_a_clip_and_cuts_a_fade_short);
    RUN_TEST(an_animator_that_is_being_destroyed_refuses_commands);
    RUN_TEST(an_animator_needs_a_description_and_root_motion_a_root);
    RUN_TEST(an_animator_stays_within_your_memory_wherever_that_begins);
}
