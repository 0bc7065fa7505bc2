<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for path in paths %}
{% for code in language_names %}
<url><loc>{{ url }}{{ code }}/{{ path }}</loc>{% if updated %}<lastmod>{{ updated }}</lastmod>{% endif %}{% for other in language_names %}<xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ url }}{{ other }}/{{ path }}"/>{% endfor %}</url>
{% endfor %}
{% endfor %}
</urlset>
