/* A network's outputs in WebAssembly SIMD, from only those units that are on: about one in four.
   `python -m tools.kernel` builds kernel.wasm from this. An instance serves one network. */
#include <stdint.h>
#include <wasm_simd128.h>

#define EXPORT(name) __attribute__((export_name(#name))) name

/* With more vectors in a block, the totals and their weights overflow the 16 registers of x86. */
enum { LANES = 4, VECTORS = 4, BLOCK = LANES * VECTORS };
enum { WIDEST = 512, MOST_WORDS = WIDEST / 32, MOVES = 32, SLOTS = 4096 };

/* Rows that were worked out lately. Tables in one look-ahead are much alike. */
static struct {
    uint32_t filled, words[MOST_WORDS];
    v128_t outputs[MOVES / LANES];
} known[SLOTS];

/* The units that are on, each as the place of its weights in a block, and their signals. */
static int32_t places[WIDEST];
static float signals[WIDEST];
static v128_t sums[WIDEST / LANES];

static int bits_on(const uint32_t *words, int count) {
    int on = 0;
    for (int word = 0; word < count; word++)
        for (uint32_t rest = words[word]; rest; rest &= rest - 1)
            places[on++] = (1 + 32 * word + __builtin_ctz(rest)) * VECTORS;
    return on;
}

static int units_on(int width) {
    int on = 0;
    for (int first = 0; first < width; first += BLOCK) {
        uint32_t positive = 0;
        for (int v = 0; v < VECTORS; v++) {
            v128_t above = wasm_f32x4_gt(sums[first / LANES + v], wasm_f32x4_const_splat(0));
            positive |= wasm_i32x4_bitmask(above) << (LANES * v);
        }
        for (; positive; positive &= positive - 1) {
            int unit = first + __builtin_ctz(positive);
            places[on] = (1 + unit) * VECTORS;
            signals[on++] = ((const float *)sums)[unit];
        }
    }
    return on;
}

/* One block of a layer's sums, which all stay in registers. A bit's signal is always 1. */
static inline __attribute__((always_inline)) void
add_up(const v128_t *block, int on, int from_bits, v128_t *out) {
    v128_t totals[VECTORS];
#pragma unroll
    for (int v = 0; v < VECTORS; v++) totals[v] = block[v];
#pragma nounroll
    for (int i = 0; i < on; i++) {
        const v128_t *row = block + places[i];
        v128_t signal = wasm_v128_load32_splat(signals + i);
#pragma unroll
        for (int v = 0; v < VECTORS; v++)
            totals[v] = wasm_f32x4_add(totals[v], from_bits ? row[v] : wasm_f32x4_mul(signal, row[v]));
    }
#pragma unroll
    for (int v = 0; v < VECTORS; v++) out[v] = totals[v];
}

static void work_out(const uint32_t *words, const int32_t *sizes, const v128_t *block) {
    for (int depth = 0; sizes[depth + 1]; depth++) {
        int on = depth ? units_on(sizes[depth]) : bits_on(words, sizes[0] / 32);
        for (int v = 0; v < sizes[depth + 1] / LANES; v += VECTORS) {
            if (depth) add_up(block, on, 0, sums + v);
            else add_up(block, on, 1, sums + v);
            block += (1 + sizes[depth]) * VECTORS;
        }
    }
}

/* `sizes` gives the inputs, each layer's width and then 0: multiples of BLOCK, up to WIDEST.
   `blocks` has, for each BLOCK units of each layer, their biases and then their rows of weights. */
void EXPORT(rate)(const int32_t *sizes, const v128_t *blocks, const uint32_t *words, v128_t *outputs,
                  int rows) {
    int count = sizes[0] / 32;
    for (; rows--; words += count) {
        uint64_t hash = 0;
        for (int word = 0; word < count; word++) hash = (hash + words[word]) * 0x9E3779B97F4A7C15;
        __auto_type slot = known + (hash >> 32) * SLOTS / (1ull << 32);
        uint32_t differs = !slot->filled;
        for (int word = 0; word < count; word++) {
            differs |= slot->words[word] ^ words[word];
            slot->words[word] = words[word];
        }
        if (differs) {
            work_out(words, sizes, blocks);
            for (int v = 0; v < MOVES / LANES; v++) slot->outputs[v] = sums[v];
            slot->filled = 1;
        }
        for (int v = 0; v < MOVES / LANES; v++) *outputs++ = slot->outputs[v];
    }
}
