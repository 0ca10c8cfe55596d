#pragma once

#include "base/random.h"
#include "contract/job.h"
#include "trainer/weights/safetensors.h"

#include <nlohmann/json.hpp>

namespace truestep::checks {

struct Outcome;

/// A case of tests/references/models: a tiny model with a head, and what transformers made of it.
struct Reference {
    std::string name;
    Json expected;
    /// Written out on construction. `adapter` is empty without LoRA.
    fs::path folder;
    fs::path adapter;

    Reference(const std::string& family, const std::string& caseName);
    static std::vector<Reference> all();
    /// Every family and every case, but only some pairs of them unless TRUESTEP_EVERY_FAMILY_AND_TASK is set.
    static std::vector<Reference> sample();
    /// Head sizes 8 to 256 and examples of up to 150 tokens, where `all` has size 6 and up to 16 tokens.
    static std::vector<Reference> withLargeHeads();
    static Json file(const std::string& stem);

    /// Trains and evaluates on `rows`, by default those of the references. With a `maskToken`, masks are drawn.
    Job job(const Json& changes = Json::object(), const Json& rows = {}, std::int32_t maskToken = -1) const;
};

/// Of uneven length, with labels of every kind. After the first, a quarter have no targets where that can be.
Json randomRows(std::int64_t count, RandomKey key);

/// Of every step, and of the last evaluation.
void requireLossesOf(const Reference& reference, const Outcome& outcome, double tolerance, const std::string& what);
/// Logits, gradients, the log of a run and its trained weights, to 1e-9.
void requireMatchInFp64(const Reference& reference);

} // namespace truestep::checks
