//! The shell's own text.

crate::phrases! {
    NAME = "Игротека", "Igroteka";
    MOTTO = "Без рекламы, без регистрации, без потерянных ходов", "No ads, no accounts, never a lost move";
    LANGUAGE = "Язык", "Language";
    OTHER_LANGUAGE = "English", "Русский";
    SOUND = "Звук", "Sound";
    ON = "Включён", "On";
    OFF = "Выключен", "Off";
    REDUCED_MOTION = "Меньше анимации", "Reduced motion";
    SCALE = "Масштаб окна", "Window scale";
    FULL_SCREEN = "Во весь экран", "Full screen";
    RESIZABLE = "Растягиваемое окно", "Resizable window";
    PREVIOUS_PAGE = "Предыдущая страница", "Previous page";
    NEXT_PAGE = "Следующая страница", "Next page";
    OPEN_LINK = "Открыть ссылку из буфера", "Open a copied link";
    LINK_COPIED = "Ссылка скопирована", "Link copied";
    NOTHING_TO_PASTE = "В буфере обмена нет текста", "The clipboard has no text";
    NO_SUCH_GAME = "Ссылка не открылась: в ней не названа ни одна из этих игр.",
        "The link did not open: it names none of these games.";
    OPEN = "Открыть", "Open";
    SAVE = "Сохранить", "Save";
    REPLACE = "Заменить", "Replace";
    FILE_NAME = "Имя файла или путь", "File name or path";
    FILE_EXISTS = "Такой файл уже есть. Заменить его?", "That file exists. Replace it?";
    NO_SUCH_FILE = "Такого файла нет.", "There is no such file.";
    PARENT_FOLDER = "На папку выше", "Up one folder";
    MORE_FILES = "И ещё {}: введите имя.", "And {} more: type the name.";
}
