package org.merit.io.dicom;

/** How a file's elements and pixels are encoded. */
record TransferSyntax(String uid) {
    static final String IMPLICIT = "1.2.840.10008.1.2";
    static final String EXPLICIT = IMPLICIT + ".1";
    static final String BIG_ENDIAN = IMPLICIT + ".2";
    private static final String DEFLATED = EXPLICIT + ".99";
    private static final String RLE = IMPLICIT + ".5";
    private static final String JPEG = IMPLICIT + ".4.";

    boolean isBigEndian() {
        return uid.equals(BIG_ENDIAN);
    }

    boolean isDeflated() {
        return uid.equals(DEFLATED);
    }

    /** Whether pixels are stored as they are. */
    boolean isNative() {
        return uid.equals(EXPLICIT) || uid.equals(IMPLICIT) || isBigEndian() || isDeflated();
    }

    boolean isRle() {
        return uid.equals(RLE);
    }

    boolean isJpegLossless() {
        return uid.equals(JPEG + "57") || uid.equals(JPEG + "70");
    }

    /** Names a compression that is not read, and the command that undoes it. */
    String refusal() {
        String process = uid.startsWith(JPEG) ? uid.substring(JPEG.length()) : "";
        String gdcm = "gdcmconv --raw IN.dcm OUT.dcm (GDCM)";
        return switch (process) {
            case "50", "51", "53", "55" -> refusal("lossy JPEG", "dcmdjpeg IN.dcm OUT.dcm (DCMTK)");
            case "80", "81" -> refusal("JPEG-LS", "dcmdjpls IN.dcm OUT.dcm (DCMTK)");
            case "90", "91", "92", "93" -> refusal("JPEG 2000", gdcm);
            case "201", "202", "203" -> refusal("High-Throughput JPEG 2000", gdcm);
            case "110", "111", "112" -> refusal("JPEG XL", "");
            case "100", "101", "102", "103", "104", "105", "106", "107", "108" -> refusal("MPEG video", "");
            default -> refusal("an unknown transfer syntax", "");
        };
    }

    private String refusal(String name, String command) {
        return "the pixels are compressed with " + name + " (" + uid + "), which Merit does not read. "
                + (command.isEmpty() ? "Export the series uncompressed." : "Convert each file with: " + command);
    }
}
