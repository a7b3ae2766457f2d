package org.merit.io.dicom;

import java.nio.charset.Charset;

/** Decodes text by SpecificCharacterSet (DICOM PS3.3, C.12.1.1.2). */
final class CharacterSets {
    private CharacterSets() {}

    /** Text in the last of the named sets. Unnamed and unknown sets are read as Latin-1, which loses no byte. */
    static String decode(byte[] bytes, int offset, int length, String names) {
        String name = names.substring(names.lastIndexOf('\\') + 1).strip();
        String charset = switch (name.replaceFirst("^ISO[ _](2022 )?IR[ _]", "")) {
            case "192" -> "UTF-8";
            case "101" -> "ISO-8859-2";
            case "109" -> "ISO-8859-3";
            case "110" -> "ISO-8859-4";
            case "144" -> "ISO-8859-5";
            case "127" -> "ISO-8859-6";
            case "126" -> "ISO-8859-7";
            case "138" -> "ISO-8859-8";
            case "148" -> "ISO-8859-9";
            case "203" -> "ISO-8859-15";
            case "166" -> "TIS-620";
            case "13" -> "Shift_JIS";
            case "87", "159" -> "ISO-2022-JP-2";
            case "149" -> "EUC-KR";
            case "58", "GBK", "GB18030" -> "GB18030";
            default -> "ISO-8859-1";
        };
        // What the decoder leaves of the escapes that switch between sets is not text.
        return new String(bytes, offset, length, Charset.forName(charset)).replaceAll("\u001B[ -/]+[0-~]", "");
    }
}
