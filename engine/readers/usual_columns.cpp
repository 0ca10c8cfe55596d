#include "readers/usual_columns.h"

#include <algorithm>

namespace truestep::usual {

const Names& texts()
{
    static const Names names{"text",    "sentence", "content",   "review",   "message",     "body",
                             "comment", "tweet",    "utterance", "document", "comment_text"};
    return names;
}

const Names& firstTexts()
{
    static const Names names{"premise",    "question1",  "sentence1",  "text1",  "text_a",
                             "sentence_1", "sentence_a", "question_1", "text_1", "#1 string"};
    return names;
}

const Names& secondTexts()
{
    static const Names names{"hypothesis", "question2",  "sentence2",  "text2",  "text_b",
                             "sentence_2", "sentence_b", "question_2", "text_2", "#2 string"};
    return names;
}

const Names& leads()
{
    static const Names names{"context", "question", "query",   "claim",  "prompt",
                             "title",   "headline", "subject", "aspect", "anchor"};
    return names;
}

const Names& bodies()
{
    static const Names names = [] {
        Names all = texts();
        all.insert(all.end(), {"passage", "paragraph", "article", "abstract", "description", "evidence", "question",
                               "claim", "answer", "response", "reply"});
        return all;
    }();
    return names;
}

const Names& classes()
{
    static const Names names{"label", "labels", "category", "class", "intent", "sentiment", "target", "topic"};
    return names;
}

const Names& classLists()
{
    static const Names names{"tags", "categories", "classes", "topics"};
    return names;
}

const Names& values()
{
    static const Names names{"label", "labels", "score", "target", "rating", "value"};
    return names;
}

const Names& words()
{
    static const Names names{"tokens", "words", "token", "word", "text", "sentence"};
    return names;
}

const Names& tags()
{
    static const Names names{"tags", "ner_tags", "labels", "label", "upos", "pos_tags", "tag", "ner_tag", "ner"};
    return names;
}

const Names& prompts()
{
    static const Names names{"prompt", "instruction", "question", "query", "input", "text"};
    return names;
}

const Names& completions()
{
    static const Names names{"completion", "output", "response", "answer", "target"};
    return names;
}

const Names& messages()
{
    static const Names names{"messages", "conversations", "conversation", "chosen_messages"};
    return names;
}

QString folded(const std::string& name)
{
    return QString::fromStdString(name).simplified().toCaseFolded();
}

bool isName(const std::string& name)
{
    return std::ranges::any_of(
        std::array{texts, firstTexts, secondTexts, classes, classLists, values, words, tags, prompts, completions,
                   messages},
        [key = folded(name).toStdString()](const auto& list) { return std::ranges::count(list(), key) > 0; });
}

} // namespace truestep::usual
