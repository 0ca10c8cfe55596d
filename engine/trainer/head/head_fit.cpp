#include "trainer/head/head_fit.h"

#include "trainer/head/linear_model.h"
#include "trainer/weights/whole_weights.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/eye.h>
#include <ATen/ops/linalg_solve.h>
#include <ATen/ops/zeros.h>

namespace truestep {
namespace {

/// The layer between the first token and the last product, as BERT's pooler is.
struct Pooler {
    WeightId matrix;
    operation::Activate activation;
};

/// Not one that has no bias to centre with, as ModernBERT's, which is trained already.
std::optional<Pooler> poolerOf(const TaskModel& model)
{
    std::optional<WeightId> matrix;
    for (const Operation& each : model.network().units.back().operations) {
        if (const auto* project = std::get_if<operation::Project>(&each.kind))
            matrix = project->matrix;
        const auto* activate = std::get_if<operation::Activate>(&each.kind);
        if (activate && matrix && activate->bias != noId && labelsWholeTexts(model.objective()))
            return Pooler{*matrix, *activate};
    }
    return {};
}

/// The mean of a text's tokens is a better feature than its first token, and a pooler sees only that one. So it becomes
/// the linear map that comes nearest to the mean, scaled into the range where its activation is nearly straight.
LinearMap towardsMeans(const BodyStates& states, Activation activation)
{
    const ColumnScaling scaling(states.read, true);
    const Tensor from = scaling(states.read);
    const Tensor to = ColumnScaling(states.means, true)(states.means);
    // Where the rows say little, it stays near the identity.
    const Tensor prior = at::eye(from.size(1), at::kDouble).mul(0.5);
    const Tensor map = at::linalg_solve(prior.add(from.t().mm(from)), prior.add(from.t().mm(to))).to(from.options());
    constexpr double spread = 0.5;
    const Tensor matrix = map.t().div(from.mm(map).square().mean().sqrt().add(1e-4)).mul(spread);
    return scaling.followedBy({matrix, matrix.new_full({matrix.size(0)}, activation == Activation::Tanh ? 0 : spread)});
}

/// What the head's last product reads, for each of these rows of the body's output.
Tensor lastInputs(const TaskModel& model, const Tensor& states)
{
    const Parameters& parameters = model.parameters();
    Tensors inputs;
    for (const Tensor& rows : states.split(4096)) {
        const std::vector<Sample> samples(rows.size(0), {.tokens = {0}, .targets = {0}, .labels = {0}});
        const MicroBatch batch(samples, Objective::Tag, model.network(), {}, parameters.wide());
        const Tensor body = upload(rows.to(parameters.narrowType()), parameters.device());
        inputs.push_back(model.stage().forwardHead(batch, body).cpu());
    }
    return at::cat(inputs);
}

/// One rank that holds the head calls `fit`. All then take their pieces of the result.
void setWeights(const StateReader& reader, WeightId matrix, WeightId bias, const std::function<LinearMap()>& fit)
{
    const Parameters& parameters = reader.model().parameters();
    const Share& share = parameters.share();
    const LinearMap map = share.stage == share.lastStage() && share.shard == 0 ? fit() : LinearMap();
    for (const auto& [id, values] : {std::pair{matrix, map.matrix}, {bias, map.bias}}) {
        if (id == noId)
            continue;
        const Parameter& parameter = parameters.list()[id];
        const Tensor whole = at::zeros(parameter.shape(), parameters.wide());
        if (values.defined())
            whole.copy_(values);
        reader.group().sum(whole);
        takePiece(parameters, mastersOf(parameters), parameter, whole);
    }
}

} // namespace

bool fitsHead(const RunSettings& settings, const TaskModel& model)
{
    return settings.headInit == "fitted" && !model.keepsHead();
}

bool fitHead(const StateReader& reader, const Dataset& data, std::span<const std::int64_t> examples,
             const LossShaping& shaping)
{
    const TaskModel& model = reader.model();
    const ExampleList taken = reader.takeSome(data, examples);
    if (taken.empty())
        return true;
    const std::optional<Pooler> pooler = poolerOf(model);
    const Message activity = Message::tr("Fitting the head to the frozen model");
    const auto states = reader.read(data, taken, {activity, pooler.has_value()});
    if (!states)
        return false;
    if (!states->read.isfinite().all().item().toBool())
        throw failure(Message::tr("The model's outputs are not finite before any step. Check its weights, or set "
                                  "precision to fp32."));

    if (pooler)
        setWeights(reader, pooler->matrix, pooler->activation.bias,
                   [&] { return towardsMeans(*states, pooler->activation.kind); });
    const Network::Logits& logits = model.network().logits;
    setWeights(reader, logits.matrix, logits.bias, [&] {
        const LinearFitter::Problem problem{model.objective(), model.outputs(), shaping, logits.bias != noId,
                                            [&] { reader.hooks().report(Busy{activity}); }};
        return LinearFitter(lastInputs(model, states->read), states->labels, problem).fit();
    });
    return true;
}

} // namespace truestep
