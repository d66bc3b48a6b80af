// However a clip is stored, it plays as its source arrays say, and takes no more room.
#include "support/clip_file.h"
#include "support/clip_kit.h"

#include <string.h>

enum { MOST_BONES = 19, KEYS = 40, STILL = 0 };

// How a random clip's channels place their keys.
typedef enum spacing { SHARED, THINNED, SEPARATE } spacing;

static struct {
    char names[MOST_BONES][2];
    tween_bone bones[MOST_BONES];
    tween_channel channels[3 * MOST_BONES];
    float times[3 * MOST_BONES][KEYS], values[3 * MOST_BONES][4 * KEYS];
    tween_clip_desc desc;
} source;

static float *part_of(tween_transform *bone, tween_channel_kind kind) {
    return kind == TWEEN_ROTATION ? bone->q : kind == TWEEN_SCALE ? bone->s : bone->t;
}

// Each key goes `stride` of the way toward a random transform.
static void add_random_channel(int bone, tween_channel_kind kind, spacing spread, float stride) {
    int index = source.desc.channel_count++, count = 0, size = kind == TWEEN_ROTATION ? 4 : 3;
    tween_transform now = random_transform();
    for (int frame = 0; frame < KEYS; frame++) {
        tween_transform goal = random_transform();
        if (spread == THINNED && frame % (bone + 9) == 7) {
            continue;
        }
        exact_slerp(now.q, now.q, goal.q, stride);
        now.t[1] = now.s[2] = tween_lerp(now.t[1], goal.t[1], stride);
        source.times[index][count] =
            ((float)frame + (spread == SEPARATE ? random_between(0, 0.9f) : 0)) / 30;
        memcpy(&source.values[index][(size_t)size * (size_t)count++], part_of(&now, kind),
               (size_t)size * sizeof(float));
    }
    source.channels[index] =
        channel_of(source.names[bone], kind, count, source.times[index], source.values[index]);
}

// Replaces `rig` with one whose clip turns every bone, and moves or holds some of the rest.
static const tween_clip *make_random_clip(int bones, spacing spread, float stride) {
    tween_rig_desc desc = rig_desc_of(source.bones, bones);
    source.desc = clip_desc_of("random", source.channels, 0);
    for (int i = 0; i < bones; i++) {
        source.names[i][0] = (char)('a' + i);
        source.bones[i] = bone_of(source.names[i], i - 1);
        add_random_channel(i, TWEEN_ROTATION, spread, stride);
        if (i % 4 != 3) {
            add_random_channel(i, i % 2 ? TWEEN_SCALE : TWEEN_TRANSLATION, spread,
                               i % 4 == 2 ? (float)STILL : stride);
        }
    }
    tween_rig_destroy(rig);
    rig = tween_rig_create(&desc);
    return tween_rig_add_clip(rig, &source.desc);
}

static void play_source(const tween_channel *channel, float time, float *out) {
    size_t key = 0, size = channel->kind == TWEEN_ROTATION ? 4 : 3;
    while ((int)key + 2 < channel->count && channel->times[key + 1] <= time) {
        key++;
    }
    const float *from = channel->values + key * size;
    float t = (time - channel->times[key]) / (channel->times[key + 1] - channel->times[key]);
    t = t < 0 ? 0 : t > 1 ? 1 : t;
    for (size_t i = 0; i < 3; i++) {
        out[i] = tween_lerp(from[i], from[size + i], t);
    }
    if (channel->kind == TWEEN_ROTATION) {
        exact_slerp(out, from, from + 4, t);
    }
}

static greatest_test_res check_at(const tween_clip *clip, int bones, float time) {
    tween_transform expected[MOST_BONES], pose[MOST_BONES + 2], guard = random_transform();
    memcpy(expected, tween_rig_rest(rig), (size_t)bones * sizeof *expected);
    for (int i = 0; i < source.desc.channel_count; i++) {
        const tween_channel *channel = &source.channels[i];
        play_source(channel, time, part_of(&expected[channel->target[0] - 'a'], channel->kind));
    }
    pose[0] = pose[bones + 1] = guard;
    tween_clip_sample(clip, time, pose + 1);
    for (int i = 0; i < bones; i++) {
        ASSERT(transforms_match(&expected[i], &pose[i + 1], 5e-5));
    }
    ASSERT_SAME(&guard, &pose[0], sizeof guard);
    ASSERT_SAME(&guard, &pose[bones + 1], sizeof guard);
    PASS();
}

static greatest_test_res check_spacing(spacing spread) {
    for (int bones = 1; bones <= MOST_BONES; bones++) {
        const tween_clip *clip = make_random_clip(bones, spread, bones % 3 ? 0.35f : 1);
        ASSERT(clip);
        for (int i = 0; i < 20; i++) {
            CHECK_CALL(
                check_at(clip, bones, i % 4 ? random_between(-0.1f, 1.5f) : (float)(2 * i) / 30));
        }
    }
    PASS();
}

static size_t clip_size(void) {
    return tween_clip_memory_size(rig, &source.desc);
}

TEST channels_on_the_same_times_play_right(void) {
    CHECK_CALL(check_spacing(SHARED));
    ASSERT(clip_size() < clip_source_size(&source.desc));
    PASS();
}

TEST channels_that_lack_a_few_keys_play_right(void) {
    CHECK_CALL(check_spacing(THINNED));
    ASSERT(clip_size() < clip_source_size(&source.desc));
    PASS();
}

TEST channels_on_times_of_their_own_play_right_and_do_not_swell(void) {
    CHECK_CALL(check_spacing(SEPARATE));
    ASSERT(clip_size() < clip_source_size(&source.desc));
    PASS();
}

TEST still_channels_take_no_room_for_their_keys(void) {
    make_random_clip(MOST_BONES, SHARED, STILL);
    ASSERT(clip_size() < MOST_BONES * sizeof(tween_transform) + 256);
    PASS();
}

TEST a_few_channels_do_not_pay_for_the_whole_rig(void) {
    make_random_clip(MOST_BONES, SHARED, STILL);
    source.desc.name = "one";
    source.desc.channel_count = 1;
    source.channels[0].count = 2;
    ASSERT(clip_size() < 256);
    CHECK_CALL(check_at(tween_rig_add_clip(rig, &source.desc), MOST_BONES, 0.5f));
    PASS();
}

TEST the_synthetic_model_matches_three_js(void) {
    int checked = 0;
    ASSERT_EQ(0, check_clip_answers("tests/data/synthetic.clips", "tests/data/synthetic.poses",
                                    &checked));
    ASSERT(checked > 20);
    PASS();
}

TEST steps_and_splines_on_the_same_times_are_smaller_than_their_source(void) {
    for (int cubic = 0; cubic < 2; cubic++) {
        make_random_clip(MOST_BONES, SHARED, 1);
        for (int i = 0; i < source.desc.channel_count; i++) {
            source.channels[i].interpolation = cubic ? TWEEN_KEYS_CUBIC : TWEEN_KEYS_STEP;
            source.channels[i].count = KEYS / 3;
            source.values[i][cubic ? 3 : 0] += 1; // or some would be still
        }
        ASSERT(clip_size() < clip_source_size(&source.desc));
    }
    PASS();
}

SUITE(clips_storage_suite) {
    USE_FRESH_RIG();
    RUN_TEST(channels_on_the_same_times_play_right);
    RUN_TEST(channels_that_lack_a_few_keys_play_right);
    RUN_TEST(channels_on_times_of_their_own_play_right_and_do_not_swell);
    RUN_TEST(still_channels_take_no_room_for_their_keys);
    RUN_TEST(a_few_channels_do_not_pay_for_the_whole_rig);
    RUN_TEST(the_synthetic_model_matches_three_js);
    RUN_TEST(steps_and_splines_on_the_same_times_are_smaller_than_their_source);
}
