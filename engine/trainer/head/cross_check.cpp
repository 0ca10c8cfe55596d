#include "trainer/head/cross_check.h"

#include "trainer/head/linear_model.h"

namespace truestep {
namespace {

void reportChecked(const StateReader& reader, std::span<const std::int64_t> examples, const Tensor& logits,
                   const Tensor& labels)
{
    const bool classes = reader.model().objective() == Objective::Class;
    const Tensor table = (classes ? logits.softmax(1) : logits).to(at::kDouble).contiguous();
    for (std::int64_t row = 0; row < std::ssize(examples); ++row) {
        const std::span values(table[row].const_data_ptr<double>(), table.size(1));
        Predicted answer{.example = examples[row], .labels = {values[0]}};
        if (classes) {
            const auto likeliest = std::ranges::max_element(values);
            const std::int64_t label = labels[row].item().toLong();
            answer.labels = {static_cast<double>(likeliest - values.begin())};
            answer.probabilities = {*likeliest};
            answer.rival = {label, values[label]};
        }
        reader.hooks().report(answer);
    }
}

} // namespace

void crossCheck(const StateReader& reader, const Dataset& data)
{
    const StateReader::Request request{Message::tr("Checking the labels"), true};
    const ExampleList all = permutation(data.size(), RandomKey(0).with("cross-check"));
    std::span<const std::int64_t> rest = all;
    const ExampleList sample = reader.takeSome(data, rest);
    const auto states = reader.read(data, sample, request);
    if (!states)
        return;
    const LinearFitter fitter(states->means, states->labels,
                              {.objective = reader.model().objective(),
                               .outputs = reader.model().outputs(),
                               .heartbeat = [&] { reader.hooks().report(Busy{request.activity}); }});
    const std::int64_t folds = std::min<std::int64_t>(5, std::ssize(sample));
    for (std::int64_t fold = 0; fold < folds && !reader.hooks().stopRequested(); ++fold) {
        const std::int64_t first = std::ssize(sample) * fold / folds;
        const std::int64_t end = std::ssize(sample) * (fold + 1) / folds;
        reportChecked(reader, std::span(sample).subspan(first, end - first),
                      fitter.fit(first, end)(states->means.slice(0, first, end)), states->labels.slice(0, first, end));
    }
    // The rest of a large file needs no folds: the model of the whole sample has seen none of it.
    const LinearMap model = rest.empty() ? LinearMap() : fitter.fit();
    for (ExampleList next = reader.takeSome(data, rest); !next.empty(); next = reader.takeSome(data, rest)) {
        const auto more = reader.read(data, next, request);
        if (!more)
            return;
        reportChecked(reader, next, model(more->means), more->labels);
    }
}

} // namespace truestep
