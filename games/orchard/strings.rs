//! Everything that Orchard says, apart from the levels' names and tips.

crate::phrases! {
    NAME = "Яблоневый сад", "Orchard";
    TITLE = "Игра \"Яблоневый сад\"", "Orchard";
    BLURB = "Прыгайте и собирайте яблоки", "Run, jump and gather apples";
    FINISHED_COUNT = "Пройдено {} из {}", "{} of {} finished";
    PLAY_LEVEL = "Играть: {}", "Play: {}";
    CONTINUE_LEVEL = "Продолжить: {}", "Continue: {}";
    LEVELS = "Уровни", "Levels";
    RESTART = "Заново", "Restart";
    NEXT = "Дальше", "Next";
    GHOST = "Призрак лучшего забега", "Ghost of the best run";
    KEYS = "Стрелки — бег, пробел — прыжок.", "Arrows to run, Space to jump.";
    MOVE_TO_GO_ON = "Время стоит, пока вы не двинетесь с места.", "The clock waits until you move.";
    LEVEL_FINISHED = "Уровень пройден!", "Level finished!";
    NEW_RECORD = "Новый рекорд!", "A new record!";
    ALL_FINISHED = "Весь урожай собран!", "The harvest is in!";
    BRONZE = "Бронза", "Bronze";
    SILVER = "Серебро", "Silver";
    GOLD = "Золото", "Gold";
    GIVE_UP_QUESTION = "Бросить попытку?", "Give up the attempt?";
    GIVE_UP_TEXT = "Уровень «{}» не закончен. Если начать «{}», собранные яблоки пропадут.",
        "“{}” is not finished. If you start “{}”, the apples that you have picked are lost.";
    GIVE_UP = "Бросить", "Give up";
    BEST = "Лучшее время", "Best time";
    FORMER_BEST = "Прежний рекорд", "Former best";
    TOTAL = "Все уровни", "All levels";
    HELP_APPLES = "Соберите все яблоки, и калитка откроется.", "Pick every apple, and the gate opens.";
    HELP_JUMP = "Чем дольше нажат прыжок, тем он выше. Сквозь ветки можно прыгать снизу.",
        "Hold the jump longer to go higher. You can jump up through branches.";
    HELP_MUSHROOM = "Грибы подбрасывают, а листья перевозят.", "Mushrooms throw you up, and leaves ferry you.";
    HELP_DANGER = "Берегитесь колючек, воды и муравьёв. На муравья можно прыгнуть сверху.",
        "Beware of thorns, water and ants. You can jump on an ant.";
    HELP_FLOWER = "После неудачи вы вернётесь к последнему подсолнуху. Яблоки останутся у вас.",
        "A slip takes you back to the last sunflower. You keep your apples.";
    KEYBOARD = "Клавиши", "Keys";
    RUN = "Бег", "Run";
    RUN_KEYS = "Влево, вправо, A, D", "Left, Right, A, D";
    JUMP = "Прыжок", "Jump";
    JUMP_KEYS = "Пробел, вверх, W", "Space, Up, W";
    DROP = "Вниз с ветки", "Off a branch";
    DROP_KEYS = "Вниз, S", "Down, S";
}
