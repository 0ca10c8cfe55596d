// Parquet files, and Arrow files in both of their forms.

#include "readers/rows.h"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/util/float16.h>
#include <arrow/util/key_value_metadata.h>
#include <parquet/arrow/reader.h>

namespace truestep {
namespace {

/// Turns one row's cells into JSON, and counts their size.
class ArrowCells {
public:
    bool oversized() const { return m_bytes > mostBytesInRow; }

    Json operator()(const arrow::Array& array, std::int64_t index)
    {
        using namespace arrow;
        if (m_bytes += 4; oversized() || array.IsNull(index))
            return nullptr;
        switch (array.type_id()) {
        case Type::BOOL: return valueOf<BooleanArray>(array, index);
        case Type::INT8: return whole(valueOf<Int8Array>(array, index));
        case Type::INT16: return whole(valueOf<Int16Array>(array, index));
        case Type::INT32: return whole(valueOf<Int32Array>(array, index));
        case Type::INT64: return whole(valueOf<Int64Array>(array, index));
        case Type::UINT8: return valueOf<UInt8Array>(array, index);
        case Type::UINT16: return valueOf<UInt16Array>(array, index);
        case Type::UINT32: return valueOf<UInt32Array>(array, index);
        case Type::UINT64: return valueOf<UInt64Array>(array, index);
        case Type::HALF_FLOAT: return real(util::Float16::FromBits(valueOf<HalfFloatArray>(array, index)).ToDouble());
        case Type::FLOAT: return real(valueOf<FloatArray>(array, index));
        case Type::DOUBLE: return real(valueOf<DoubleArray>(array, index));
        case Type::STRING: return text(as<StringArray>(array).GetView(index));
        case Type::LARGE_STRING: return text(as<LargeStringArray>(array).GetView(index));
        case Type::STRING_VIEW: return text(as<StringViewArray>(array).GetView(index));
        case Type::LIST:
        case Type::MAP: return list(as<ListArray>(array), index);
        case Type::LARGE_LIST: return list(as<LargeListArray>(array), index);
        case Type::FIXED_SIZE_LIST: return list(as<FixedSizeListArray>(array), index);
        case Type::STRUCT: return object(as<StructArray>(array), index);
        case Type::DICTIONARY:
            return (*this)(*as<DictionaryArray>(array).dictionary(), as<DictionaryArray>(array).GetValueIndex(index));
        case Type::EXTENSION: return extended(as<ExtensionArray>(array), index);
        default: return other(array, index);
        }
    }

private:
    template <class Array>
    static const Array& as(const arrow::Array& array)
    {
        return static_cast<const Array&>(array);
    }
    template <class Array>
    static auto valueOf(const arrow::Array& array, std::int64_t index) -> decltype(as<Array>(array).Value(index))
    {
        return as<Array>(array).Value(index);
    }

    /// Of the type that parsing its text would give.
    static Json whole(std::int64_t value) { return value < 0 ? Json(value) : Json(static_cast<std::uint64_t>(value)); }
    /// pandas writes a missing value as NaN.
    static Json real(double value) { return std::isnan(value) ? Json() : Json(value); }

    Json text(std::string_view value)
    {
        m_bytes += value.size();
        return oversized() ? Json() : Json(value);
    }

    template <class List>
    Json list(const List& array, std::int64_t index)
    {
        Json items = Json::array();
        for (std::int64_t item = 0; item < array.value_length(index) && !oversized(); ++item)
            items.push_back((*this)(*array.values(), array.value_offset(index) + item));
        return items;
    }

    /// Every row has every member here. Those that it never had are null, and a template must not see them.
    Json object(const arrow::StructArray& array, std::int64_t index)
    {
        Json members = Json::object();
        for (int field = 0; field < array.num_fields(); ++field) {
            if (Json value = (*this)(*array.field(field), index); !value.is_null())
                members[array.type()->field(field)->name()] = std::move(value);
        }
        return members;
    }

    Json extended(const arrow::ExtensionArray& array, std::int64_t index)
    {
        Json stored = (*this)(*array.storage(), index);
        if (array.extension_type()->extension_name() != "arrow.json" || !stored.is_string())
            return stored;
        Json parsed = parseShallowJson(stored.get_ref<const std::string&>());
        return parsed.is_discarded() ? stored : parsed;
    }

    /// Dates and decimals become their text. Bytes are no text, so only their type shows.
    static Json other(const arrow::Array& array, std::int64_t index)
    {
        if (!arrow::is_temporal(array.type_id()) && !arrow::is_decimal(array.type_id()))
            return {{"type", array.type()->ToString()}};
        const auto scalar = array.GetScalar(index);
        return scalar.ok() ? Json((*scalar)->ToString()) : Json();
    }

    size_t m_bytes = 0;
};

/// `datasets` stores classes as numbers, and their names in the schema. Null for a column without any.
Json classNamesOf(const arrow::Schema& schema, const std::string& column)
{
    const Json described = parseShallowJson(schema.metadata() ? schema.metadata()->Get("huggingface").ValueOr("") : "");
    const auto feature = Json::json_pointer("/info/features") / column;
    // Beside input_ids, a list of labels is taken as it is.
    for (const auto& place : {feature, schema.GetFieldIndex("input_ids") < 0 ? feature / "feature" : feature}) {
        if (described.contains(place / "names") && described[place / "names"].is_array())
            return described[place / "names"];
    }
    return nullptr;
}

void nameClasses(Json& cell, const Json& names)
{
    if (cell.is_array()) {
        for (Json& item : cell)
            nameClasses(item, names);
    } else if (cell.is_number_integer()) {
        // -1 marks a row that has no label.
        cell = cell.is_number_unsigned() && cell < names.size() ? names[cell.get<size_t>()] : Json();
    }
}

class ArrowFile {
public:
    explicit ArrowFile(const fs::path& path) : m_path(path)
    {
        m_file = take(arrow::io::ReadableFile::Open(path, pool()));
        if (formatOf(path) == FileFormat::Parquet)
            openParquet();
        else
            openIpc();
    }

    /// Null at the end.
    std::shared_ptr<arrow::RecordBatch> next()
    {
        std::shared_ptr<arrow::RecordBatch> batch;
        if (m_stream)
            batch = take(m_stream->Next());
        else if (m_batchesRead < m_indexed->num_record_batches())
            batch = take(m_indexed->ReadRecordBatch(m_batchesRead++));
        if (batch) {
            check(batch->ValidateFull());
            m_rowsRead += batch->num_rows();
        }
        return batch;
    }

    Activity progress() const
    {
        const std::int64_t size = take(m_file->GetSize());
        const auto share = [&](std::int64_t done, std::int64_t total) {
            return std::llround(static_cast<double>(size) * static_cast<double>(done) /
                                static_cast<double>(std::max<std::int64_t>(total, 1)));
        };
        return {Message::tr("Reading %1").arg(m_path.filename().string()),
                m_parquet   ? share(m_rowsRead, m_parquet->parquet_reader()->metadata()->num_rows())
                : m_indexed ? share(m_batchesRead, m_indexed->num_record_batches())
                            : take(m_file->Tell()),
                size};
    }

private:
    /// Arrow's own pools keep what has been freed.
    static arrow::MemoryPool* pool() { return arrow::system_memory_pool(); }

    void openParquet()
    {
        // Without these it reads a whole row group at once, which may be the whole file.
        parquet::ReaderProperties bytes(pool());
        bytes.enable_buffered_stream();
        parquet::ArrowReaderProperties batches;
        batches.set_pre_buffer(false);
        batches.set_batch_size(256);

        parquet::arrow::FileReaderBuilder builder;
        check(builder.Open(m_file, bytes));
        m_parquet = take(builder.memory_pool(pool())->properties(batches)->Build());
        m_stream = take(m_parquet->GetRecordBatchReader());
    }

    void openIpc()
    {
        auto options = arrow::ipc::IpcReadOptions::Defaults();
        options.memory_pool = pool();
        options.use_threads = false;
        const bool indexed = take(m_file->Read(6))->ToString() == "ARROW1";
        check(m_file->Seek(0));
        if (indexed)
            m_indexed = take(arrow::ipc::RecordBatchFileReader::Open(m_file, options));
        else
            m_stream = take(arrow::ipc::RecordBatchStreamReader::Open(m_file, options));
    }

    void check(const arrow::Status& status) const
    {
        if (!status.ok())
            throw badInput(Message::tr("%1 is not a whole Parquet or Arrow file (%2). Copy or download it again.")
                               .arg(m_path.filename().string())
                               .arg(status.message().substr(0, status.message().find('\n'))));
    }
    template <class Value>
    Value take(arrow::Result<Value> result) const
    {
        check(result.status());
        return std::move(result).ValueUnsafe();
    }

    fs::path m_path;
    std::shared_ptr<arrow::io::ReadableFile> m_file;
    std::unique_ptr<parquet::arrow::FileReader> m_parquet;
    /// One of these two is set.
    std::shared_ptr<arrow::RecordBatchReader> m_stream;
    std::shared_ptr<arrow::ipc::RecordBatchFileReader> m_indexed;
    int m_batchesRead = 0;
    std::int64_t m_rowsRead = 0;
};

} // namespace

std::vector<std::string> declaredClasses(const fs::path& path, const std::string& column)
{
    std::vector<std::string> names;
    if (formatOf(path) != FileFormat::Parquet && formatOf(path) != FileFormat::Arrow)
        return names;
    ArrowFile file(path);
    const auto batch = file.next();
    for (const Json& name : batch ? classNamesOf(*batch->schema(), column) : Json())
        names.push_back(name.is_string() ? name.get<std::string>() : jsonText(name));
    return names;
}

void readArrowRows(const fs::path& path, const RowVisitor& visit, const Progress& progress)
{
    ArrowFile file(path);
    std::vector<Json> classNames;
    std::int64_t line = 0;
    while (const auto batch = file.next()) {
        for (auto column = static_cast<int>(classNames.size()); column < batch->num_columns(); ++column)
            classNames.push_back(classNamesOf(*batch->schema(), batch->column_name(column)));
        progress.report(file.progress());
        const arrow::ArrayVector columns = batch->columns();
        for (std::int64_t index = 0; index < batch->num_rows(); ++index) {
            Row row{.line = ++line, .fields = Json::object()};
            ArrowCells cells;
            for (int column = 0; column < batch->num_columns(); ++column) {
                Json& cell = row.fields[batch->column_name(column)] = cells(*columns[column], index);
                if (!classNames[column].is_null())
                    nameClasses(cell, classNames[column]);
            }
            if (cells.oversized())
                throw badRow(path, row,
                             Message::tr("the row is larger than %1 MB. Split it").arg(mostBytesInRow >> 20U), false);
            progress.throwIfCancelled();
            if (!std::all_of(row.fields.begin(), row.fields.end(), std::mem_fn(&Json::is_null)))
                visit(row);
        }
    }
}

} // namespace truestep
