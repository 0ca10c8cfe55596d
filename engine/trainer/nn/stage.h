#pragma once

#include "trainer/nn/operations.h"

namespace truestep {

/// Runs the units of a network that this rank holds: all of them, unless it is in a pipeline. A state, or its gradient,
/// has a tensor for each value of `Network::stateBefore`.
class Stage {
public:
    /// What a backward pass needs of a forward pass.
    struct Record {
        struct OfUnit {
            Tape tape;
            /// Its first state, if it keeps that in place of a tape.
            Tensors checkpoint;
        };

        bool checkpoints = false;
        std::vector<OfUnit> units;
    };

    using UnitObserver = std::function<void(std::int64_t unit)>;

    Stage(const Network& network, const Parameters& parameters, const Ops& ops);

    /// The first stage's `input` is empty. The last gives what the logits are taken of.
    Tensors forward(const MicroBatch& batch, Tensors input, Record* record, KeyValueCache* cache = nullptr) const;
    // For the last stage: `forward` in two parts, with nothing recorded. The state between them is one narrow tensor.
    Tensor forwardBody(const MicroBatch& batch, Tensors input) const;
    Tensor forwardHead(const MicroBatch& batch, const Tensor& body) const;
    /// Adds to the weights' gradients, empties the record as it goes, and gives the gradient of the stage's input.
    Tensors backward(const MicroBatch& batch, Record& record, Tensors gradient, const UnitObserver& finished) const;

    std::vector<ValueId> inputs() const { return m_network.stateBefore(m_begin); }
    std::vector<ValueId> outputs() const { return m_network.stateBefore(m_end); }

private:
    /// From the state before `begin` to that before `end`.
    Tensors forwardUnits(std::int64_t begin, std::int64_t end, const MicroBatch& batch, Tensors input, Record* record,
                         KeyValueCache* cache) const;
    /// `values` has a place for each of the network's.
    void run(const Unit& unit, const MicroBatch& batch, Tensors& values, Tape* tape, KeyValueCache* cache) const;

    const Network& m_network;
    const Parameters& m_parameters;
    const Ops& m_ops;
    std::int64_t m_begin = 0;
    std::int64_t m_end = 0;
};

} // namespace truestep
