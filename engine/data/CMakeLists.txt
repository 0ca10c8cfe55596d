truestep_library(data
    SOURCES cache_folder.cpp columns.cpp prepare.cpp running_text.cpp scratch_folder.cpp task_choice.cpp
            encoders/chat_columns.cpp encoders/column_audit.cpp encoders/instruction_encoder.cpp
            encoders/label_encoders.cpp encoders/row_encoder.cpp encoders/sentence_rows.cpp encoders/text_encoders.cpp
            encoders/total_rows.cpp encoders/words_encoder.cpp
    PUBLIC chat)
