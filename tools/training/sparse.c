/* A network's ratings, from only those units that are on: about one in six. For AVX-512.
   Fetching the weights is most of the work, so they come in half precision. */
#include <immintrin.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 16, WIDEST = 1024 };

typedef struct {
    int count;
    int32_t units[WIDEST + LANES];
    float signals[WIDEST + LANES];
} Active;

/* Append those of LANES units, numbered from `first`, that have their bit set in `on`. */
static inline void append(Active *active, __mmask16 on, int first, __m512 signals) {
    __m512i units = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    units = _mm512_add_epi32(units, _mm512_set1_epi32(first));
    int count = active->count;
    _mm512_storeu_si512(active->units + count, _mm512_maskz_compress_epi32(on, units));
    _mm512_storeu_ps(active->signals + count, _mm512_maskz_compress_ps(on, signals));
    active->count = count + __builtin_popcount(on);
}

/* Fill `vectors` of a layer's sums. Inlined with a constant, they all stay in registers. */
static inline __attribute__((always_inline)) void
add_up(const Active *inputs, const __m256i *weights, int stride, __m512 *sums, int vectors) {
    __m512 totals[LANES];
#pragma GCC unroll 16
    for (int v = 0; v < vectors; v++) totals[v] = _mm512_cvtph_ps(weights[v - stride]);
    for (int i = 0; i < inputs->count; i++) {
        const __m256i *row = weights + inputs->units[i] * stride;
#pragma GCC unroll 16
        for (int v = 0; v < vectors; v++) totals[v] += inputs->signals[i] * _mm512_cvtph_ps(row[v]);
    }
#pragma GCC unroll 16
    for (int v = 0; v < vectors; v++) sums[v] = totals[v];
}

static void layer(const Active *inputs, const __m256i *weights, int vectors, __m512 *sums) {
    int v = 0;
    for (; v + 10 <= vectors; v += 10) add_up(inputs, weights + v, vectors, sums + v, 10);
    for (; v + 8 <= vectors; v += 8) add_up(inputs, weights + v, vectors, sums + v, 8);
    for (; v + 6 <= vectors; v += 6) add_up(inputs, weights + v, vectors, sums + v, 6);
    for (; v + 4 <= vectors; v += 4) add_up(inputs, weights + v, vectors, sums + v, 4);
    for (; v < vectors; v += 2) add_up(inputs, weights + v, vectors, sums + v, 2);
}

/* `sizes` gives the inputs and then each layer's width: multiples of 32, up to WIDEST.
   `numbers` has each layer's row of biases and then its rows of weights, on a 64-byte boundary. */
void rate(const uint16_t *bits, int rows, const int32_t *sizes, int layers, const __m256i *numbers,
          float *ratings) {
    Active active;
    __m512 sums[WIDEST / LANES];
    for (int row = 0; row < rows; row++, ratings += sizes[layers]) {
        const __m256i *biases = numbers;
        active.count = 0;
        for (int at = 0; at < sizes[0]; at += LANES) append(&active, *bits++, at, _mm512_set1_ps(1));
        for (int depth = 0; depth < layers; depth++) {
            int vectors = sizes[depth + 1] / LANES;
            layer(&active, biases + vectors, vectors, sums);
            biases += (1 + sizes[depth]) * vectors;
            active.count = 0;
            for (int v = 0; v < vectors; v++) {
                __mmask16 on = _mm512_cmp_ps_mask(sums[v], _mm512_setzero_ps(), _CMP_GT_OQ);
                append(&active, on, v * LANES, sums[v]);
            }
        }
        memcpy(ratings, sums, sizes[layers] * sizeof(float));
    }
}
