why: Only Objective-C's runtime can pass the method an NSIndexPath, so the rows' height of 70 is missed.
standIn: true
warning: heightForRowAt
