#include "jobs/choices.h"

#include "contract/plan.h"
#include "tasks/metric_catalog.h"

#include <QString>

#include <cmath>

namespace truestep {
namespace {

class Chooser {
public:
    Chooser(RunSettings& settings, const ModelSpec& spec, const DataShape& data)
        : m_settings(settings), m_spec(spec), m_data(data), m_objective(objectiveOf(settings))
    {
    }

    /// A later choice may read an earlier one.
    std::vector<Chosen> run() &&
    {
        chooseBatch();
        chooseLength();
        chooseRate();
        offer("warmup_steps", "0.1", Message::tr("A tenth of the run, so that the first steps do no harm."));
        chooseHead();
        chooseLoss();
        chooseEvaluation();
        // The rest do not apply to this run, and keep their neutral values.
        m_settings.automatic.clear();
        return std::move(m_chosen);
    }

private:
    void offer(const char* key, const std::string& value, const Message& why)
    {
        if (!m_settings.automatic.contains(key))
            return;
        findSetting(key).assign(m_settings, value);
        m_chosen.push_back({key, findSetting(key).text(m_settings), why});
    }

    void chooseBatch()
    {
        const std::int64_t examples = m_data.examples;
        std::int64_t size = examples < 200 ? 8 : examples < 2000 ? 16 : examples < 100'000 ? 32 : 64;
        if (predictsTokens(m_objective))
            size = std::max<std::int64_t>(size / 2, 8);
        offer("batch_size", std::to_string(size),
              Message::tr("It gives %1 steps an epoch.").arg(divideRoundingUp(examples, size)));
    }

    void chooseLength()
    {
        if (m_settings.maxSteps > 0)
            return;
        const double epochs = usualEpochs(m_objective, m_data.examples) * (m_settings.fromScratch ? 3 : 1);
        offer("num_train_epochs", numberText(epochs),
              Message::tr("For %1 examples. Fewer examples need more passes.").arg(m_data.examples));
    }

    void chooseRate()
    {
        const double width = static_cast<double>(std::max<std::int64_t>(m_spec.hidden, 256)) / 768;
        double rate = predictsTokens(m_objective) ? 1e-4 / width : 6e-5 / std::pow(width, 1.3);
        Message why = Message::tr("For a model of width %1. Wider models need lower rates.");
        if (m_settings.fromScratch) {
            rate = 4e-4 / width;
            why = Message::tr("For random weights of width %1.");
        } else if (m_settings.loraRank > 0) {
            rate = 5e-4 / std::sqrt(width);
            why = Message::tr("For adapters on a model of width %1, which need more than its own weights.");
        }
        rate = std::max(QString::number(rate, 'e', 1).toDouble(), m_settings.minLearningRate.value_or(0));
        offer("learning_rate", numberText(rate), why.arg(m_spec.hidden));
    }

    void chooseHead()
    {
        if (predictsTokens(m_objective) || m_spec.keepsHead(m_objective, m_data.classes))
            return;
        if (m_settings.fromScratch)
            return offer("head_init", "random", Message::tr("Random weights give nothing to fit it to."));
        if (constexpr size_t mostClasses = 2000; m_data.classes.size() > mostClasses)
            return offer("head_init", "random", Message::tr("There are too many classes to fit it quickly."));
        // In a short run, a random one may never get past tagging every word as O.
        if (m_objective == Objective::Tag && Plan(m_settings, m_data.examples).totalSteps() >= 400)
            return offer("head_init", "random", Message::tr("In a run this long, tags are learnt better from it."));
        offer("head_init", "fitted", Message::tr("Training starts from what the frozen model can already do."));
    }

    void chooseLoss()
    {
        if (m_objective != Objective::Class)
            return;
        offer("label_smoothing_factor", m_data.classes.size() < 10 ? "0.1" : "0.2",
              Message::tr("It limits the harm of wrong labels."));
        if (m_data.imbalanced)
            offer("class_weights", "balanced", Message::tr("One class is far more common than the others."));
    }

    void chooseEvaluation()
    {
        const Plan plan(m_settings, m_data.examples);
        if (plan.totalSteps() >= 40 && plan.epochsAfter(plan.totalSteps()) < 4)
            offer("eval_steps", "0.2", Message::tr("Five evaluations to pick the best model from."));
        else
            offer("eval_steps", "0", Message::tr("Once an epoch."));

        if (m_data.imbalanced)
            offer("metric_for_best_model", "f1_macro", Message::tr("It counts rare classes as much as common ones."));
        else if (m_objective == Objective::Tag && marksEntities(m_data.classes))
            offer("metric_for_best_model", "entity_f1", Message::tr("It counts whole entities."));
        else if (m_objective == Objective::Classes)
            offer("metric_for_best_model", "f1_micro", Message::tr("It counts each class of each text."));
        else
            offer("metric_for_best_model", "loss", Message::tr("It varies least by chance."));
    }

    RunSettings& m_settings;
    const ModelSpec& m_spec;
    const DataShape& m_data;
    Objective m_objective;
    std::vector<Chosen> m_chosen;
};

} // namespace

double usualEpochs(Objective objective, std::int64_t examples)
{
    const double atThousand = predictsTokens(objective) ? 3 : objective == Objective::Value ? 5 : 10;
    const double epochs = atThousand * std::pow(1000 / static_cast<double>(examples), 0.3);
    return std::clamp(std::round(epochs), 1.0, std::ceil(1.2 * atThousand));
}

std::vector<Chosen> chooseSettings(RunSettings& settings, const ModelSpec& spec, const DataShape& data)
{
    return Chooser(settings, spec, data).run();
}

} // namespace truestep
