// k-means, and labelling samples with their nearest cluster.

// Signed bytes, as the host has them.
typedef struct {
    u32 low, high, limit;
} Cluster;

#define SIGN_BITS 0x80808080u

DEVICE u32x2 masked(u32x2 bytes, ChannelMask mask) {
    bytes.x &= mask.low;
    bytes.y &= mask.high;
    return bytes;
}

DEVICE int dot_descriptors(u32x2 a, u32x2 b) { return dot_bytes(a.x, b.x, dot_bytes(a.y, b.y, 0)); }

// Each centre becomes its masked bytes, 256 times its squared length plus its label, and its limit.
DEVICE void load_centres(GLOBAL const Cluster *clusters, int count, ChannelMask mask, LOCAL u32x4 *centres) {
    if (THREAD < count) {
        u32x4 centre;
        centre.x = (clusters[THREAD].low ^ SIGN_BITS) & mask.low;
        centre.y = (clusters[THREAD].high ^ SIGN_BITS) & mask.high;
        centre.z = dot_bytes(centre.x, centre.x, dot_bytes(centre.y, centre.y, 0)) * 256 + THREAD;
        centre.w = clusters[THREAD].limit;
        centres[THREAD] = centre;
    }
}

// 256 times the squared distance to the nearest centre, plus its label.
DEVICE int nearest(u32x2 descriptor, LOCAL const u32x4 *centres, int count) {
    int least = 0x7fffffff;
    for (int i = 0; i < count; i++) {
        u32x4 centre = centres[i];
        least = min(least, (int)centre.z - 512 * (int)dot_bytes(centre.x, descriptor.x, dot_bytes(centre.y, descriptor.y, 0)));
    }
    return least + 256 * dot_descriptors(descriptor, descriptor);
}

KERNEL(256) quantise(GLOBAL const u32x2 *RESTRICT descriptors, int samples, GLOBAL const u32 *RESTRICT has_colour,
                     GLOBAL const View *RESTRICT views, GLOBAL u8 *RESTRICT labels) {
    SHARED u32x4 centres[256];
    ChannelMask mask = VIEW.masks[*has_colour];
    int count = VIEW.cluster_count;
    load_centres(ARRAY(Cluster, clusters), count, mask, centres);
    BARRIER();
    int index = GLOBAL_THREAD;
    if (index >= samples) return;
    int key = nearest(masked(descriptors[index], mask), centres, count);
    labels[GROUP_Z * samples + index] = (u32)(key >> 8) <= centres[key & 255].w ? key & 255 : BACKGROUND;
}

#define POINTS_PER_THREAD (MAX_POINTS / 256)

// k-means++ in one group. Each thread keeps a run of the points in registers. `*made` gets the number of clusters.
KERNEL(256) first_centres(GLOBAL const u32x2 *RESTRICT descriptors, GLOBAL const u32 *RESTRICT points, int point_count,
                          GLOBAL const u32 *RESTRICT draws, int count, ChannelMask mask,
                          GLOBAL Cluster *RESTRICT clusters, GLOBAL int *RESTRICT made) {
    SHARED u32 scratch[256];
    SHARED u32x2 chosen;
    u32x2 values[POINTS_PER_THREAD];
    u32 distances[POINTS_PER_THREAD];
    int first = THREAD * POINTS_PER_THREAD;
    UNROLL for (int i = 0; i < POINTS_PER_THREAD; i++) {
        values[i] = descriptors[points[min(first + i, point_count - 1)]];
        distances[i] = first + i < point_count ? 1 << 17 : 0;
    }
    for (int label = 0; label < count; label++) {
        u32 own = 0, total;
        UNROLL for (int i = 0; i < POINTS_PER_THREAD; i++) own += distances[i];
        u32 before = group_running_sum(own, scratch, &total) - own;
        if (total < (u32)point_count * FINE_ENOUGH) break;
        u32 left = (u32)((u64)draws[label] * total >> 32) - before;
        if (left < own) {
            u32 passed = 0;
            u32x2 value = values[0];
            UNROLL for (int i = 1; i < POINTS_PER_THREAD; i++)
                if ((passed += distances[i - 1]) <= left) value = values[i];
            chosen = value;
        }
        BARRIER();
        u32x2 centre = chosen;
        if (THREAD == 0) {
            clusters[label].low = centre.x ^ SIGN_BITS;
            clusters[label].high = centre.y ^ SIGN_BITS;
            clusters[label].limit = 0;
            *made = label + 1;
        }
        centre = masked(centre, mask);
        UNROLL for (int i = 0; i < POINTS_PER_THREAD; i++) {
            int lengths = dot_descriptors(centre, centre) + dot_descriptors(masked(values[i], mask), values[i]);
            distances[i] = min(distances[i], (u32)(lengths - 2 * dot_descriptors(centre, values[i])));
        }
    }
}

KERNEL(256) tally_members(GLOBAL const u32x2 *RESTRICT descriptors, GLOBAL const u32 *RESTRICT points, int point_count,
                          GLOBAL const Cluster *RESTRICT clusters, GLOBAL const int *RESTRICT made, ChannelMask mask,
                          GLOBAL u32 *tallies) {
    SHARED u32x4 centres[256];
    SHARED u32 sums[256 * TALLY];
    int count = *made;
    load_centres(clusters, count, mask, centres);
    for (int i = THREAD; i < count * TALLY; i += 256) sums[i] = 0;
    BARRIER();
    if ((int)GLOBAL_THREAD < point_count) {
        u32x2 descriptor = descriptors[points[GLOBAL_THREAD]];
        int key = nearest(masked(descriptor, mask), centres, count);
        LOCAL u32 *tally = sums + (key & 255) * TALLY;
        UNROLL for (int i = 0; i < 4; i++) {
            atomic_add(tally + i, descriptor.x >> 8 * i & 255);
            atomic_add(tally + 4 + i, descriptor.y >> 8 * i & 255);
        }
        atomic_add(tally + 8, (u32)root((key >> 8) * 16));
        atomic_add(tally + 9, 1u);
    }
    BARRIER();
    for (int i = THREAD; i < count * TALLY; i += 256)
        if (sums[i]) atomic_add(tallies + i, sums[i]);
}

// Moves each centre to its members' mean or, given an `alpha`, sets its limit instead. Clears the tallies.
KERNEL(256) update_clusters(GLOBAL u32 *RESTRICT tallies, GLOBAL const int *RESTRICT made, u32 alpha,
                            GLOBAL Cluster *RESTRICT clusters) {
    if (THREAD >= *made) return;
    GLOBAL u32 *tally = tallies + THREAD * TALLY;
    u32 members = tally[9];
    if (alpha) {
        u32 reach = max(tally[8] / max(members, 1u), (u32)MIN_RADIUS) * alpha / 256;
        clusters[THREAD].limit = reach * reach / 16;
    } else if (members) {
        u32 low = 0, high = 0;
        for (int i = 0; i < 4; i++) {
            low |= (tally[i] + members / 2) / members << 8 * i;
            high |= (tally[4 + i] + members / 2) / members << 8 * i;
        }
        clusters[THREAD].low = low ^ SIGN_BITS;
        clusters[THREAD].high = high ^ SIGN_BITS;
    }
    for (int i = 0; i < TALLY; i++) tally[i] = 0;
}
