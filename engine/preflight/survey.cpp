#include "preflight/survey.h"

#include "contract/sampler.h"
#include "data/columns.h"
#include "readers/class_list.h"
#include "spec/weights/model_weights.h"

namespace truestep {
namespace {

/// With every token masked that can be, since an example that draws no mask in one epoch will in another.
RunSettings maskingAll(RunSettings settings)
{
    settings.mlmProbability = 1;
    return settings;
}

class Surveyor {
public:
    Surveyor(const Examples& examples, const RunSettings& settings, const RunInputs& inputs, const Progress& progress)
        : m_examples(examples), m_data(examples.data()), m_settings(settings), m_inputs(inputs), m_progress(progress),
          m_sampler(maskingAll(settings), inputs.spec)
    {
        for (const std::string& name : inputs.data.labelNames)
            m_survey.classes.push_back({name});
    }

    Survey run() &&
    {
        m_progress.report({Message::tr("Looking through the examples")});
        noteGuesses();
        findSkipped();
        relayNotes();
        noteFreshHead();
        measureExamples();
        findRepeated();
        findOddLabels();
        noteImbalance();
        noteListsOfClasses();
        return std::move(m_survey);
    }

private:
    using Visitor = std::function<void(const Dataset& side, std::int64_t index)>;

    void scan(const Visitor& visit) const
    {
        for (const Dataset* side : {&m_data.train, &m_data.eval})
            side->scan([&](std::int64_t index) { visit(*side, index); }, m_progress);
    }

    void add(Finding& finding, const Dataset& side, std::int64_t index, const std::string& note = {}) const
    {
        ++finding.count;
        if (std::cmp_greater_equal(finding.rows.size(), Finding::mostRows))
            return;
        RowPlace place = m_examples.place(side, index);
        place.note = note;
        // A row may give several examples.
        const auto isSame = [&](const RowPlace& other) {
            return other.file == place.file && other.line == place.line && other.note == note;
        };
        if (std::ranges::none_of(finding.rows, isSame))
            finding.rows.push_back(place);
    }

    /// If it concerns any rows. Their number is the message's last argument.
    void keep(Finding finding)
    {
        finding.message = finding.message.arg(finding.count);
        if (finding.count > 0)
            m_survey.findings.push_back(std::move(finding));
    }

    void noteGuesses()
    {
        for (const std::string& key : m_inputs.data.guessedByContent) {
            const std::string& column = m_inputs.data.columns.at(key);
            m_survey.findings.push_back(
                {.kind = "guessed_column",
                 .message = Message::tr("No column has a usual name for %1, so \"%2\" was chosen by what it holds.")
                                .arg(key)
                                .arg(column),
                 .fix = Fix{key, column}});
        }
    }

    void noteFreshHead()
    {
        const ModelSpec& spec = m_inputs.spec;
        const Objective objective = objectiveOf(m_settings);
        const auto note = [this](const Message& message) { m_survey.findings.push_back({"fresh_head", message}); };
        if (m_settings.fromScratch)
            return;
        if (predictsTokens(objective)) {
            if (lacksTokenHead(m_inputs.modelFolder, spec, objective))
                note(Message::tr("The model has no head for this task that transformers loads, so a new one starts "
                                 "from random weights. It needs much more text than a trained one."));
        } else if (!spec.labelNames.empty() && !spec.keepsHead(objective, m_inputs.data.labelNames)) {
            note(Message::tr("The model's trained head (%1) does not fit this task and these labels, so a new "
                             "one takes its place.")
                     .arg(shortListText(spec.labelNames)));
        }
    }

    /// A side for each token cache.
    std::vector<const Dataset*> preparedSides() const
    {
        return m_inputs.evalCache.empty() ? std::vector{&m_data.train} : std::vector{&m_data.train, &m_data.eval};
    }

    RowPlace placeOf(const Dataset& side, const SkippedRow& row) const
    {
        return {.file = m_examples.filesOf(side).at(row.file),
                .line = row.line,
                .note = row.reason,
                .sheetRow = row.sheetRow};
    }

    void findSkipped()
    {
        Finding skipped{"bad_rows", Message::tr("Rows that cannot be used: %1.")};
        for (const Dataset* side : preparedSides()) {
            skipped.count += side->cache->facts().skippedRows;
            for (const SkippedRow& row : side->cache->facts().skipped)
                skipped.rows.push_back(placeOf(*side, row));
        }
        keep(skipped);
    }

    /// What the encoders noted, of the training and the evaluation files together.
    void relayNotes()
    {
        std::vector<Finding> findings;
        for (const Dataset* side : preparedSides()) {
            for (const DataNote& note : side->cache->facts().notes) {
                auto same = std::ranges::find(findings, note.message.text(),
                                              [](const Finding& each) { return each.message.text(); });
                if (same == findings.end())
                    same = findings.insert(same, {note.kind, note.message});
                if (!note.fixKey.empty())
                    same->fix = Fix{note.fixKey, note.fixValue};
                same->count += note.count;
                for (const SkippedRow& row : note.rows)
                    same->rows.push_back(placeOf(*side, row));
            }
        }
        for (const Finding& finding : findings) {
            if (finding.count > 0)
                keep(finding);
            else
                m_survey.findings.push_back(finding);
        }
    }

    void measureExamples()
    {
        const std::int64_t limit = m_inputs.maxLength.value_or(0);
        Finding cut{"truncated", Message::tr("Examples that are cut to %1 tokens: %2.").arg(limit)};
        Finding lost{"lost_answers", Message::tr("Answers that lose their end, or more, at %1 tokens: %2.").arg(limit)};
        Finding empty{"no_targets", Message::tr("Examples with no target, which teach nothing: %1.")};
        scan([&](const Dataset& side, std::int64_t index) {
            const Example example = side[index];
            const std::int64_t length = std::ssize(example.tokens) + example.lost;
            ++m_survey.lengths[length];
            if (example.lost > 0)
                add(infoOf(m_settings.task).chats ? lost : cut, side, index,
                    Message::tr("%1 tokens").arg(length).text());
            if (m_sampler(side, index, {}).targets.empty())
                add(empty, side, index);
            forEachClass(side, index,
                         [&](Survey::ClassCount& each) { ++(&side == &m_data.train ? each.train : each.eval); });
        });
        if (const std::int64_t better = std::min(m_survey.lengthAt(1), m_inputs.spec.longest); better > limit)
            cut.fix = lost.fix = Fix{"max_length", std::to_string(better)};
        for (const Finding& finding : {lost, cut, empty})
            keep(finding);
    }

    template <class Visit>
    void forEachClass(const Dataset& side, std::int64_t index, const Visit& visit)
    {
        for (const std::int32_t label :
             m_survey.classes.empty() ? std::span<const std::int32_t>() : side[index].labels) {
            if (label != noTarget)
                visit(m_survey.classes[side.cache->facts().classId(label)]);
        }
    }

    void findRepeated()
    {
        const Repeats repeats = findRepeats(m_data, m_settings, m_progress);
        const Fix drop{"drop_duplicates", "true"};
        Finding leaked{.kind = "evaluation_in_training",
                       .message =
                           Message::tr("Evaluation examples that are also trained on, which flatters the metrics: %1."),
                       .fix = drop};
        Finding duplicates{.kind = "duplicates",
                           .message = Message::tr("Training examples that repeat an earlier one: %1."),
                           .fix = drop};
        scan([&](const Dataset& side, std::int64_t index) {
            if (const bool training = &side == &m_data.train;
                (training ? repeats.duplicates : repeats.sharedInEval)[index])
                add(training ? duplicates : leaked, side, index);
        });
        if (std::ranges::count(repeats.sharedInTrain, false) == 0)
            leaked.fix = duplicates.fix = std::nullopt;
        keep(leaked);
        if (!m_inputs.testCache.empty())
            keep({"test_in_training",
                  Message::tr("Test examples that are also trained on, which flatters their score: %1."),
                  std::ranges::count(
                      findRepeats({m_data.train, openWhole(m_inputs.testCache)}, m_settings, m_progress).sharedInEval,
                      true)});
        keep(duplicates);
    }

    void noteListsOfClasses()
    {
        const std::vector<std::string>& classes = m_inputs.data.labelNames;
        const std::set<std::string> names(classes.begin(), classes.end());
        const auto listsOthers = [&](std::string name) {
            std::ranges::replace_if(
                name, [](char letter) { return letter == ';' || letter == '|'; }, ',');
            const std::vector<std::string> parts = commaSeparated(name);
            return parts.size() > 1 &&
                   std::ranges::all_of(parts, [&](const std::string& part) { return names.contains(part); });
        };
        if (const auto list = std::ranges::find_if(classes, listsOthers);
            list != classes.end() && objectiveOf(m_settings) == Objective::Class)
            m_survey.findings.push_back(
                {.kind = "lists_of_classes",
                 .message =
                     Message::tr("The label \"%1\" looks like a list of classes, but counts as a class of its own.")
                         .arg(*list),
                 .fix = Fix{"multi_label", "true"}});
    }

    void noteImbalance()
    {
        if (m_inputs.facts.imbalanced == 0)
            return;
        const Survey::ClassCount commonest = std::ranges::max(m_survey.classes, {}, &Survey::ClassCount::train);
        const Message message =
            Message::tr("The classes are imbalanced: %1 of %2 training examples are \"%3\". Accuracy "
                        "would flatter the model, so its score is macro F1.");
        m_survey.findings.push_back(
            {"imbalance", message.arg(commonest.train).arg(m_data.train.size()).arg(commonest.name)});
        if (!m_settings.automatic.contains("class_weights") && m_settings.classWeights == "none")
            m_survey.findings.back().fix = {"class_weights", "balanced"};
    }

    void findOddLabels()
    {
        std::map<std::string, const Survey::ClassCount*> commonest;
        for (const Survey::ClassCount& each : m_survey.classes) {
            const Survey::ClassCount*& leader = commonest[labelSkeleton(each.name)];
            leader = leader && leader->train >= each.train ? leader : &each;
        }
        std::map<const Survey::ClassCount*, std::string> usualSpelling;
        for (const Survey::ClassCount& each : m_survey.classes) {
            if (const auto* leader = commonest.at(labelSkeleton(each.name)); leader != &each)
                usualSpelling[&each] = Message::tr("\"%1\" beside \"%2\"").arg(each.name).arg(leader->name).text();
        }
        Finding similar{
            .kind = "similar_labels",
            .message = Message::tr(
                "Labels that differ from another only in case, spaces, letter width or a final period: %1."),
            .fix = Fix{"merge_similar_labels", "true"}};
        Finding unseen{"labels_only_in_evaluation",
                       Message::tr("Labels in the evaluation whose class is never trained on: %1.")};
        scan([&](const Dataset& side, std::int64_t index) {
            forEachClass(side, index, [&](const Survey::ClassCount& each) {
                if (usualSpelling.contains(&each))
                    add(similar, side, index, usualSpelling.at(&each));
                if (each.train == 0)
                    add(unseen, side, index, each.name);
            });
        });
        keep(similar);
        keep(unseen);
    }

    const Examples& m_examples;
    const DataSplit& m_data;
    const RunSettings& m_settings;
    const RunInputs& m_inputs;
    const Progress& m_progress;
    Sampler m_sampler;
    Survey m_survey;
};

} // namespace

std::int64_t Survey::lengthAt(double share) const
{
    std::int64_t total = 0;
    for (const auto& [length, count] : lengths)
        total += count;
    std::int64_t reached = 0;
    for (const auto& [length, count] : lengths) {
        reached += count;
        if (static_cast<double>(reached) >= share * static_cast<double>(total))
            return length;
    }
    return 0;
}

Survey surveyExamples(const Examples& examples, const RunSettings& settings, const RunInputs& inputs,
                      const Progress& progress)
{
    return Surveyor(examples, settings, inputs, progress).run();
}

} // namespace truestep
