/* A network's outputs in WebAssembly SIMD, from only those units that are on: about one in four.
   `python -m tools.kernel` builds kernel.wasm from this. An instance serves one network.

   Tables in one look-ahead are much alike, so a row that was seen lately is looked up, and any
   other starts from the first layer's sums of the recent row that is most like it. Those sums are
   whole numbers, so that they are exact, and no answer depends on what was asked before. */
#include <stdint.h>
#include <wasm_simd128.h>

#define EACH_VECTOR _Pragma("unroll") for (int v = 0; v < VECTORS; v++)

/* With more vectors in a block, the totals and their weights overflow the 16 registers of x86. */
enum { LANES = 4, VECTORS = 4, BLOCK = LANES * VECTORS };
enum { WIDEST = 512, MOVES = 32, KNOWN = 4096, RECENT = 32 };
static const float FIRST_LAYER_UNIT = 0x1p-24f;

typedef union {
    uint32_t words[WIDEST / 32];
    uint64_t pairs[WIDEST / 64];
} Row;

static struct {
    Row row;
    v128_t outputs[MOVES / LANES];
    int filled;
} known[KNOWN];

/* Sums are without their biases, so an empty row has zeros. The last entry always is one. */
static Row recent[RECENT + 1];
static v128_t recent_sums[RECENT + 1][WIDEST / LANES];
static uint32_t oldest;

/* The units that count, each as the place of its weights in a block, and their signals. */
static int32_t places[WIDEST];
static float signals[WIDEST];
static v128_t sums[WIDEST / LANES];

static int distance(const Row *a, const Row *b) {
    int unlike = 0;
    for (int i = 0; i < WIDEST / 64; i++) unlike += __builtin_popcountll(a->pairs[i] ^ b->pairs[i]);
    return unlike;
}

static int nearest(const Row *row) {
    int least = INT32_MAX;
    for (int i = 0; i <= RECENT; i++) {
        int ranked = distance(row, recent + i) << 8 | i;
        least = ranked < least ? ranked : least;
    }
    return least & 0xFF;
}

/* After `count` places, list the bits that are on in `row` and not in `other`. */
static int list_bits(const Row *row, const Row *other, int count) {
    for (int i = 0; i < WIDEST / 64; i++)
        for (uint64_t rest = row->pairs[i] & ~other->pairs[i]; rest; rest &= rest - 1)
            places[count++] = (1 + 64 * i + __builtin_ctzll(rest)) * VECTORS;
    return count;
}

static int list_units(int width) {
    int count = 0;
    for (int first = 0; first < width; first += BLOCK) {
        const v128_t *block = sums + first / LANES, zero = wasm_f32x4_const_splat(0);
        uint32_t on = 0;
        EACH_VECTOR on |= wasm_i32x4_bitmask(wasm_f32x4_gt(block[v], zero)) << (LANES * v);
        for (; on; on &= on - 1) {
            places[count] = (1 + first + __builtin_ctz(on)) * VECTORS;
            signals[count++] = ((const float *)block)[__builtin_ctz(on)];
        }
    }
    return count;
}

/* Each layer fills `sums`, a block at a time in registers, and returns the next one's weights. */
static const v128_t *first_layer(const Row *row, int inputs, int width, const v128_t *block) {
    int like = nearest(row), own = oldest++ % RECENT;
    int gained = list_bits(row, recent + like, 0), changed = list_bits(recent + like, row, gained);
    recent[own] = *row;
    for (int at = 0; at < width / LANES; at += VECTORS, block += (1 + inputs) * VECTORS) {
        v128_t totals[VECTORS];
        EACH_VECTOR totals[v] = recent_sums[like][at + v];
        for (int i = 0; i < gained; i++)
            EACH_VECTOR totals[v] = wasm_i32x4_add(totals[v], (block + places[i])[v]);
        for (int i = gained; i < changed; i++)
            EACH_VECTOR totals[v] = wasm_i32x4_sub(totals[v], (block + places[i])[v]);
        EACH_VECTOR {
            recent_sums[own][at + v] = totals[v];
            v128_t total = wasm_f32x4_convert_i32x4(wasm_i32x4_add(totals[v], block[v]));
            sums[at + v] = wasm_f32x4_mul(total, wasm_f32x4_splat(FIRST_LAYER_UNIT));
        }
    }
    return block;
}

static const v128_t *later_layer(int inputs, int width, const v128_t *block) {
    int on = list_units(inputs);
    for (int at = 0; at < width / LANES; at += VECTORS, block += (1 + inputs) * VECTORS) {
        v128_t totals[VECTORS];
        EACH_VECTOR totals[v] = block[v];
        for (int i = 0; i < on; i++) {
            const v128_t *weights = block + places[i], signal = wasm_v128_load32_splat(signals + i);
            EACH_VECTOR totals[v] = wasm_f32x4_add(totals[v], wasm_f32x4_mul(signal, weights[v]));
        }
        EACH_VECTOR sums[at + v] = totals[v];
    }
    return block;
}

/* `sizes` gives the inputs, each layer's width and then 0: multiples of BLOCK, up to WIDEST.
   `blocks` has, for each BLOCK units of each layer, their biases and then their rows of weights.
   The first layer's are whole numbers of FIRST_LAYER_UNIT, and the others are floats. */
__attribute__((export_name("rate"))) void
rate(const int32_t *sizes, const v128_t *blocks, const uint32_t *words, v128_t *outputs, int rows) {
    for (Row row = {0}; rows--;) {
        uint64_t hash = 0;
        for (int i = 0; i < sizes[0] / 32; i++)
            hash = (hash + (row.words[i] = *words++)) * 0x9E3779B97F4A7C15;
        __auto_type slot = known + ((hash >> 32) * KNOWN >> 32);
        if (!slot->filled || distance(&row, &slot->row)) {
            const v128_t *next = first_layer(&row, sizes[0], sizes[1], blocks);
            for (int i = 1; sizes[i + 1]; i++) next = later_layer(sizes[i], sizes[i + 1], next);
            for (int v = 0; v < MOVES / LANES; v++) slot->outputs[v] = sums[v];
            slot->row = row;
            slot->filled = 1;
        }
        for (int v = 0; v < MOVES / LANES; v++) *outputs++ = slot->outputs[v];
    }
}
