// A batch of views, as `views.rs` lays it out. The third side of a launch's grid picks the view.

// The bytes of the channels that distances are measured on.
typedef struct {
    u32 low, high;
} ChannelMask;

typedef struct {
    ChannelMask masks[2];
    int clusters, cluster_count, pairs, pair_count, shares, bins, bin_index;
    u32 needed, elongation;
    f32 cell_scale;
} View;

#define VIEW (views[GROUP_Z])
#define ARRAY(type, field) ((GLOBAL const type *)((GLOBAL const u32 *)views + VIEW.field))
