#pragma once

#include "trainer/ops/cpu/vector.h"

// Kernels that take a matrix one row at a time.
namespace truestep::cpu::TRUESTEP_CPU_LEVEL {

template <class T>
void sumRows(float* sums, const void* values, Index width, Range rows)
{
    for (Index row = rows.begin; row < rows.end; ++row) {
        const T* source = static_cast<const T*>(values) + row * width;
        forLanes({0, width}, [&](Index i, Index n) { addTo(sums + i, load(source + i, n), n); });
    }
}

template <class T>
void sumGroups(const Groups& arguments, Range rows)
{
    const Groups op = arguments;
    const Index queries = op.keys * op.group * op.size;
    for (Index row = rows.begin; row < rows.end; ++row) {
        const T* source = static_cast<const T*>(op.input) + row * 3 * queries;
        T* target = static_cast<T*>(op.result) + row * (queries + 2 * op.keys * op.size);
        __builtin_memcpy(target, source, queries * sizeof(T));
        for (Index head = 0; head < 2 * op.keys; ++head) {
            forLanes({0, op.size}, [&](Index i, Index n) {
                Floats sum{};
                for (Index member = 0; member < op.group; ++member)
                    sum += load(source + queries + (head * op.group + member) * op.size + i, n);
                store(target + queries + head * op.size + i, sum, n);
            });
        }
    }
}

template <class T>
void dropout(void* output, const void* input, const Mask& mask, Index width, Range rows)
{
    for (Index row = rows.begin; row < rows.end; ++row) {
        const RowMask rowMask(mask, row);
        const Index at = row * width;
        forLanes({0, width}, [&](Index i, Index n) {
            store(static_cast<T*>(output) + at + i, rowMask.applied(load(static_cast<const T*>(input) + at + i, n), i),
                  n);
        });
    }
}

inline Activated<Floats> activated(Floats x, Activation activation)
{
    return activatedWith<Floats, exponential>(x, activation);
}

template <class T>
[[gnu::flatten]] void activate(const Activate& arguments, Range rows)
{
    const Activate op = arguments;
    for (Index row = rows.begin; row < rows.end; ++row) {
        const T* input = static_cast<const T*>(op.input) + row * op.width * (op.gated ? 2 : 1);
        T* output = static_cast<T*>(op.result) + row * op.width;
        const auto biased = [&](Index i, Index n) { return load(input + i, n) + loadOptional(op.bias, i, n); };
        forLanes({0, op.width}, [&](Index i, Index n) {
            const Floats value = activated(biased(i, n), op.activation).value;
            store(output + i, op.gated ? value * biased(op.width + i, n) : value, n);
        });
    }
}

template <class T>
[[gnu::flatten]] void activateBackward(const Activate& arguments, Range rows, float* biasSums)
{
    const Activate op = arguments;
    for (Index row = rows.begin; row < rows.end; ++row) {
        const Index at = row * op.width * (op.gated ? 2 : 1);
        const T* gradient = static_cast<const T*>(op.gradient) + row * op.width;
        const auto biased = [&](Index i, Index n) {
            return load(static_cast<const T*>(op.input) + at + i, n) + loadOptional(op.bias, i, n);
        };
        const auto write = [&](Index i, Index n, Floats result) {
            store(static_cast<T*>(op.result) + at + i, result, n);
            addTo(biasSums + i, result, n);
        };
        forLanes({0, op.width}, [&](Index i, Index n) {
            const auto [value, slope] = activated(biased(i, n), op.activation);
            const Floats outer = load(gradient + i, n);
            write(i, n, op.gated ? outer * slope * biased(op.width + i, n) : outer * slope);
            if (op.gated)
                write(op.width + i, n, outer * value);
        });
    }
}

/// One row of a norm's input, standardised.
class StandardRow {
public:
    StandardRow(const Norm& norm, Index row) : m_values(norm.sum + row * norm.width)
    {
        const auto width = static_cast<float>(norm.width);
        Floats sum{};
        if (norm.centres)
            forLanes({0, norm.width}, [&](Index i, Index n) { sum += load(m_values + i, n); });
        m_mean = sumOf(sum) / width;
        Floats squares{};
        forLanes({0, norm.width}, [&](Index i, Index n) {
            const Floats centred = firstLanes(load(m_values + i, n) - m_mean, n);
            squares += centred * centred;
        });
        m_inverseDeviation = 1 / __builtin_sqrtf(sumOf(squares) / width + norm.epsilon);
    }

    Floats at(Index index, Index count) const { return (load(m_values + index, count) - m_mean) * m_inverseDeviation; }
    float inverseDeviation() const { return m_inverseDeviation; }

private:
    const float* m_values;
    float m_mean;
    float m_inverseDeviation;
};

template <class T>
[[gnu::flatten]] void addNorm(const Norm& norm, const AddNormForward& op, Range rows)
{
    for (Index row = rows.begin; row < rows.end; ++row) {
        const Index at = row * norm.width;
        if (op.branch) {
            const RowMask mask(norm.mask, row);
            forLanes({0, norm.width}, [&](Index i, Index n) {
                const Floats branch =
                    load(static_cast<const T*>(op.branch) + at + i, n) + loadOptional(op.branchBias, i, n);
                store(norm.sum + at + i, load(op.residual + at + i, n) + mask.applied(branch, i), n);
            });
        }
        const StandardRow standard(norm, row);
        forLanes({0, norm.width}, [&](Index i, Index n) {
            const Floats normed =
                standard.at(i, n) * (load(norm.scale + i, n) + norm.scaleOffset) + loadOptional(op.shift, i, n);
            store(static_cast<T*>(op.normed) + at + i, normed, n);
            if (op.wideCopy)
                store(op.wideCopy + at + i, normed, n);
        });
    }
}

template <class T>
[[gnu::flatten]] void addNormBackward(const Norm& norm, const AddNormBackward& op, Range rows, float* sums)
{
    const Index width = norm.width;
    for (Index row = rows.begin; row < rows.end; ++row) {
        const Index at = row * width;
        const StandardRow standard(norm, row);
        Floats innerSum{};
        Floats projectionSum{};
        forLanes({0, width}, [&](Index i, Index n) {
            Floats outer = load(static_cast<const T*>(op.normed) + at + i, n);
            if (op.alsoOfNormed)
                outer += load(op.alsoOfNormed + at + i, n);
            const Floats x = standard.at(i, n);
            addTo(sums + i, outer * x, n);
            addTo(sums + width + i, outer, n);
            const Floats inner = outer * (load(norm.scale + i, n) + norm.scaleOffset);
            store(op.residual + at + i, inner, n);
            innerSum += inner;
            projectionSum += inner * x;
        });
        const float innerMean = norm.centres ? sumOf(innerSum) / static_cast<float>(width) : 0;
        const float projectionMean = sumOf(projectionSum) / static_cast<float>(width);
        const RowMask mask(norm.mask, row);
        forLanes({0, width}, [&](Index i, Index n) {
            Floats sum = (load(op.residual + at + i, n) - innerMean - standard.at(i, n) * projectionMean) *
                         standard.inverseDeviation();
            if (op.alsoOfSum)
                sum += load(op.alsoOfSum + at + i, n);
            store(op.residual + at + i, sum, n);
            if (op.branch) {
                const Floats branch = mask.applied(sum, i);
                store(static_cast<T*>(op.branch) + at + i, branch, n);
                addTo(sums + 2 * width + i, branch, n);
            }
        });
    }
}

template <class T>
float largestIn(const T* values, Index count)
{
    Floats largest = broadcast(-infinity);
    forLanes({0, count},
             [&](Index i, Index n) { largest = larger(firstLanes(load(values + i, n), n, -infinity), largest); });
    return largestOf(largest);
}

template <class T, bool caps>
void crossEntropyOfRow(const CrossEntropy& op, Index row)
{
    T* logits = static_cast<T*>(op.logits) + row * op.width;
    const auto scored = [&](Floats x) { return caps ? capped(x, op.cap) : Activated<Floats>{x, broadcast(1)}; };
    const float largestLogit = largestIn(logits, op.width);
    const float largest = scored(broadcast(largestLogit)).value[0];
    const auto none = static_cast<std::int32_t>(op.width - 1);
    Floats sums{};
    Ints firstLargest = Ints{} + none;
    forLanes({0, op.width}, [&](Index i, Index n) {
        const Floats x = firstLanes(load(logits + i, n), n, -infinity);
        sums += firstLanes(exponential(scored(x).value - largest), n);
        firstLargest = ((x == largestLogit) & (firstLargest == none)) ? laneNumbers() + static_cast<std::int32_t>(i)
                                                                      : firstLargest;
    });
    op.predictions[row] = none;
    for (int lane = 0; lane < lanes; ++lane)
        op.predictions[row] = smaller(op.predictions[row], firstLargest[lane]);

    T* label = logits + op.labels[row];
    const float sum = sumOf(sums);
    const Activated<Floats> ofLabel = scored(load(label, 1));
    op.losses[row] = __builtin_logf(sum) - (ofLabel.value[0] - largest);
    if (!op.writesGradient) {
        if (caps)
            forLanes({0, op.width}, [&](Index i, Index n) { store(logits + i, scored(load(logits + i, n)).value, n); });
        return;
    }
    const float scale = op.gradientScale / sum;
    forLanes({0, op.width}, [&](Index i, Index n) {
        const auto [value, slope] = scored(load(logits + i, n));
        store(logits + i, exponential(value - largest) * scale * slope, n);
    });
    store(label, (exponential(ofLabel.value - largest) * scale - op.gradientScale) * ofLabel.slope, 1);
}

template <class T>
[[gnu::flatten]] void crossEntropy(const CrossEntropy& arguments, Range rows)
{
    const CrossEntropy op = arguments;
    for (Index row = rows.begin; row < rows.end; ++row) {
        if (op.cap > 0)
            crossEntropyOfRow<T, true>(op, row);
        else
            crossEntropyOfRow<T, false>(op, row);
    }
}

} // namespace truestep::cpu::TRUESTEP_CPU_LEVEL
