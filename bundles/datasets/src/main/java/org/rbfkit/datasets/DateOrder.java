package org.rbfkit.datasets;

/** The order of the parts in a date such as 01/02/03. A date that starts with a four-digit year needs none. */
public enum DateOrder {
    DMY,
    MDY,
    YMD
}
