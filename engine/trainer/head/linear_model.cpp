#include "trainer/head/linear_model.h"

#include <ATen/ops/cat.h>
#include <ATen/ops/cholesky_inverse.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/full.h>
#include <ATen/ops/linalg_cholesky.h>
#include <ATen/ops/tensor.h>

namespace truestep {
namespace {

/// Of one target's loss, in any direction of its logits. For a softmax this is Böhning's bound.
double mostCurvature(Objective objective)
{
    return objective == Objective::Value ? 2 : objective == Objective::Classes ? 0.25 : 0.5;
}

} // namespace

ColumnScaling::ColumnScaling(const Tensor& rows, bool centres) : m_centre(rows.mean(0).mul(centres ? 1 : 0))
{
    const Tensor spread = rows.sub(m_centre).square_().mean(0).sqrt_();
    // A column that hardly varies holds mostly rounding errors.
    const Tensor least = spread.mean().mul(0.01).add(rows.abs().mean().mul(1e-3)).add(1e-12);
    m_factor = spread.add(least).mul(std::sqrt(static_cast<double>(rows.size(1)))).reciprocal();
}

LinearMap ColumnScaling::followedBy(const LinearMap& map) const
{
    const Tensor matrix = map.matrix.mul(m_factor);
    return {matrix, map.bias.sub(matrix.mv(m_centre))};
}

LinearFitter::LinearFitter(const Tensor& features, Tensor labels, Problem problem)
    : m_problem(std::move(problem)),
      m_loss(makeLoss(m_problem.objective, m_ops, 0, m_problem.shaping, features.options())),
      m_scaling(features, m_problem.hasBias),
      m_features(at::constant_pad_nd(m_scaling(features), {0, 1}, m_problem.hasBias ? 1 : 0)),
      m_labels(std::move(labels)), m_penalty(choosePenalty())
{
}

LinearFitter::Rows LinearFitter::rowsWithout(std::int64_t first, std::int64_t end) const
{
    const auto kept = [&](const Tensor& all) { return at::cat({all.slice(0, 0, first), all.slice(0, end)}); };
    Rows rows{kept(m_features), kept(m_labels)};
    const Tensor features = rows.features.to(at::kDouble);
    const std::vector<double>& weights = m_problem.shaping.classWeights;
    const Tensor weighted =
        weights.empty() ? features : features.mul(at::tensor(weights).index_select(0, rows.labels).unsqueeze(1));
    rows.curvature = weighted.t().mm(features).mul_(mostCurvature(m_problem.objective));
    return rows;
}

// Nesterov's method, with the bound in the place of Newton's matrix. For a squared error, one step is exact.
Tensor LinearFitter::descend(const Rows& rows, double penalty, Tensor weights, int steps) const
{
    const Tensor penalties = at::full({weights.size(0)}, penalty, at::kDouble);
    penalties[-1].fill_(1e-3);
    const Tensor inverse =
        at::cholesky_inverse(at::linalg_cholesky(rows.curvature.add(penalties.diag()))).to(weights.options());
    const Tensor shrinking = penalties.to(weights.options()).unsqueeze(1);
    // The loss of several classes is their mean.
    const double scale = m_problem.objective == Objective::Classes ? static_cast<double>(m_problem.outputs) : 1;
    Tensor before = weights;
    for (int step = 0; step < (m_problem.objective == Objective::Value ? 1 : steps); ++step) {
        m_problem.heartbeat();
        const Tensor ahead = weights.add(weights.sub(before), step / (step + 3.0));
        const Tensor logits = rows.features.mm(ahead);
        m_loss->score(logits, rows.labels, scale);
        const Tensor gradient = ahead.mul(shrinking).addmm_(rows.features.t(), logits);
        before = std::exchange(weights, ahead.sub(inverse.mm(gradient)));
    }
    return weights;
}

double LinearFitter::choosePenalty() const
{
    const std::int64_t count = m_features.size(0);
    const std::int64_t checked = count / 5;
    if (checked < 2)
        return 1;
    const Rows rows = rowsWithout(count - checked, count);
    const Tensor penalties = at::tensor(std::vector{25.0, 5.0, 1.0, 0.2, 0.04, 0.008});
    Tensor weights = m_features.new_zeros({m_features.size(1), m_problem.outputs});
    std::vector<double> losses;
    for (std::int64_t index = 0; index < penalties.size(0); ++index) {
        weights = descend(rows, penalties[index].item().toDouble(), weights, 20);
        const Tensor logits = m_features.slice(0, count - checked).mm(weights);
        losses.push_back(m_loss->score(logits, m_labels.slice(0, count - checked), {}).losses.mean().item().toDouble());
    }
    // A mean, which is all but the best one where the rows can tell them apart.
    const Tensor shares = at::tensor(losses).add(1e-12).log().mul(-checked).softmax(0);
    return std::exp(shares.dot(penalties.log()).item().toDouble());
}

LinearMap LinearFitter::fit(std::int64_t first, std::int64_t end) const
{
    const Tensor start = m_features.new_zeros({m_features.size(1), m_problem.outputs});
    const Tensor weights = descend(rowsWithout(first, end), m_penalty, start, 60);
    return m_scaling.followedBy({weights.slice(0, 0, -1).t(), weights[-1]});
}

} // namespace truestep
